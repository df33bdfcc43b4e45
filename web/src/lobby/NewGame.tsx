import { makeChallenge, type Info, type NewChallenge } from "@tachiai/sdk";
import { useTask } from "../hooks.js";
import { rememberChallenge } from "../invite/OpenChallenges.js";
import { keeper, store } from "../keeper.js";
import { Failure } from "../Notice.js";
import { challengeLink } from "../route.js";
import { Saved, useSaved } from "../saved.js";
import { Refusal } from "../trouble.js";
import { chosenEntrant, PlayAs } from "../wallet/PlayAs.js";
import { describeClock } from "../words.js";
import { playBot } from "./bot.js";

const defaults = {
  size: "19",
  rules: "territory",
  handicap: "0",
  placing: "stars",
  /** Empty for the usual komi of the rules and handicap. */
  komi: "",
  clock: "byoyomi-10m",
  seat: "",
};
type Form = typeof defaults;
const lastForm = new Saved("form", defaults);

/** Reads komi as people type it: with a decimal comma, full-width digits or a typographer's minus too. */
function readKomi(typed: string): number {
  const text = typed.normalize("NFKC").trim().replace(",", ".").replace("−", "-");
  if (!/^[+-]?(\d+(\.(50*|0*))?|\.50*)$/.test(text)) throw new Refusal("Komi is a whole or half number, such as 6.5.");
  return Number(text);
}

export function NewGame({ info }: { info: Info }) {
  const form = { ...defaults, ...useSaved(lastForm) };
  const { busy, error, run } = useTask();
  const size = Number(form.size);
  const handicap = Number(form.handicap);
  // The first channel can settle only a count by area.
  const onlyArea = info.channelRevision === 1;
  const territory = form.rules === "territory" && !onlyArea;
  const usualKomi = handicap > 0 ? 0.5 : territory ? 6.5 : 7.5;
  const hasStars = handicap <= (size < 7 ? 0 : size === 7 ? 4 : 9);
  const preset = info.presets.find(({ name }) => name === form.clock) ?? info.presets[0];
  if (!preset) return null;

  const options = (): NewChallenge => ({
    size,
    territory,
    handicap,
    komi: form.komi.trim() === "" ? usualKomi : readKomi(form.komi),
    starPoints: handicap > 0 && hasStars && form.placing === "stars",
    clock: preset.clock,
    seat: form.seat === "black" || form.seat === "white" ? form.seat : undefined,
  });

  function invite(event: Event) {
    event.preventDefault();
    run(async () => {
      const challenge = await makeChallenge(keeper, { ...options(), store, entrant: await chosenEntrant() });
      rememberChallenge(challenge.id);
      location.hash = challengeLink(challenge.id);
    });
  }

  const select = (label: string, name: keyof Form, choices: [string, string][], wide = false) => (
    <label class={`field${wide ? " wide" : ""}`}>
      <span>{label}</span>
      <select
        value={choices.some(([value]) => value === form[name]) ? form[name] : choices[0]?.[0]}
        onChange={(event) => lastForm.set({ ...form, [name]: event.currentTarget.value })}
      >
        {choices.map(([value, text]) => (
          <option value={value}>{text}</option>
        ))}
      </select>
    </label>
  );
  const rules: [string, string][] = [
    ["territory", "Japanese"],
    ["area", "Chinese"],
  ];
  const placings: [string, string][] = [
    ["stars", "On star points"],
    ["free", "Anywhere"],
  ];
  const { bot } = info;
  return (
    <form class="card new-game" aria-label="New game" onSubmit={invite}>
      {select(
        "Board",
        "size",
        [19, 13, 9, 7, 5].map((lines) => [String(lines), `${lines}×${lines}`]),
      )}
      {select("Rules", "rules", rules.slice(onlyArea ? 1 : 0))}
      {select("You play", "seat", [
        ["", "By lot"],
        ["black", "Black"],
        ["white", "White"],
      ])}
      {select(
        "Clock",
        "clock",
        info.presets.map(({ name, clock }) => [name, describeClock(clock)]),
        true,
      )}
      <label class="field">
        <span>Komi</span>
        <input
          value={form.komi}
          placeholder={String(usualKomi)}
          autocomplete="off"
          onInput={(event) => lastForm.set({ ...form, komi: event.currentTarget.value })}
        />
      </label>
      {select(
        "Handicap",
        "handicap",
        [0, 2, 3, 4, 5, 6, 7, 8, 9].map((n) => [String(n), n ? String(n) : "None"]),
      )}
      {handicap > 0 && select("Placed", "placing", placings.slice(hasStars ? 0 : 1), true)}
      <PlayAs />
      <div class="buttons">
        <button class="button primary" aria-disabled={busy}>
          Get a link
        </button>
        {bot && (
          <button
            type="button"
            class="button"
            title="You take Black"
            aria-disabled={busy}
            onClick={() => run(async () => playBot(bot, await chosenEntrant(), options()))}
          >
            Play the bot
          </button>
        )}
      </div>
      <Failure error={error} />
    </form>
  );
}
