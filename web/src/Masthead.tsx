import { useLayoutEffect } from "preact/hooks";
import { soundOn } from "./game/sounds.js";
import { Saved, useSaved } from "./saved.js";

const darkTheme = new Saved<boolean | null>("dark", null);

function Switch({ label, on, icon, set }: { label: string; on: boolean; icon: string; set: (on: boolean) => void }) {
  return (
    <button class="button icon" aria-label={label} title={label} aria-pressed={on} onClick={() => set(!on)}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={icon} />
      </svg>
    </button>
  );
}

const speaker = "M4 9.5v5h3.5l4.5 4v-13l-4.5 4z";
const icons = {
  sound: `${speaker}M15.5 9.5a4 4 0 0 1 0 5M18 7a7.5 7.5 0 0 1 0 10`,
  silence: `${speaker}M16 9.5l5 5m0-5l-5 5`,
  moon: "M19.5 14.5A8 8 0 0 1 9.5 4.5a8 8 0 1 0 10 10z",
};

export function Masthead({ region }: { region: string | undefined }) {
  const sound = useSaved(soundOn);
  const chosen = useSaved(darkTheme);
  useLayoutEffect(() => {
    if (chosen !== null) document.documentElement.dataset.theme = chosen ? "dark" : "light";
  }, [chosen]);
  const dark = chosen ?? matchMedia("(prefers-color-scheme: dark)").matches;
  return (
    <header class="masthead">
      <a class="home" href="#/" aria-label="Tachiai: all games">
        <img src="icon.svg" alt="" width="28" height="28" />
        Tachiai
      </a>
      <span class="muted region">{region}</span>
      <Switch label="Sound" on={sound} icon={sound ? icons.sound : icons.silence} set={(on) => soundOn.set(on)} />
      <Switch label="Dark theme" on={dark} icon={icons.moon} set={(on) => darkTheme.set(on)} />
    </header>
  );
}
