import { render } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { GameView } from "./GameView.js";
import { Paints } from "./Goban.js";
import { Lobby } from "./Lobby.js";
import { useInfo, type GameId } from "./session.js";

const themeKey = "tachiai.theme";

function ThemeButton() {
  const [theme, setTheme] = useState(() => {
    try {
      return localStorage.getItem(themeKey);
    } catch {
      return null; // A browser that allows no storage follows the system's theme.
    }
  });
  useLayoutEffect(() => {
    if (theme) document.documentElement.dataset.theme = theme;
  }, [theme]);
  const dark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  function toggle() {
    const next = dark ? "light" : "dark";
    setTheme(next);
    localStorage.setItem(themeKey, next);
  }
  return (
    <button class="button small theme" onClick={toggle}>
      {dark ? "Light" : "Dark"} theme
    </button>
  );
}

function useGameId(): GameId | undefined {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = () => {
      setHash(location.hash);
      scrollTo(0, 0);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return /^#\/games\/(0x[0-9a-f]{64})$/i.exec(hash)?.[1] as GameId | undefined;
}

function App() {
  const id = useGameId();
  const info = useInfo();
  return (
    <>
      <Paints />
      <header class="masthead">
        <a class="home" href="#/" aria-label="Tachiai: all games">
          <img src="icon.svg" alt="" width="28" height="28" />
          Tachiai
        </a>
        <span class="muted">{info?.region}</span>
        <ThemeButton />
      </header>
      {id ? <GameView key={id} id={id} info={info} /> : <Lobby info={info} />}
    </>
  );
}

render(<App />, document.body);
