// The steps that a player takes with a button. Each that ends or commits the game explains itself first.
import { vertex, type Player } from "@tachiai/sdk";
import { useState } from "preact/hooks";
import { hasMatchmaker, hasReferee, plural } from "../words.js";
import { Guarded } from "./Guarded.js";
import { useDisputed, type Marking } from "./marks.js";

interface Props {
  player: Player;
  myTurn: boolean;
  marking: Marking | undefined;
  act: (step: () => Promise<void>) => void;
}

interface Question {
  text: string;
  yes: string;
  step: () => Promise<void>;
}

export function Actions({ player, myTurn, marking, act }: Props) {
  const { phase, proposal, terms, line, moves, passes, button } = player.state;
  const { size, handicap, territory } = terms.board;
  const [asked, setAsked] = useState<Question & { line: string }>();
  const ask = (question: Question) => setAsked({ ...question, line });
  const disputed = useDisputed(player, phase === "play");
  const names = (points: readonly number[]) => points.map((point) => vertex(size, point));

  if (asked?.line === line) {
    const confirm = () => {
      setAsked(undefined);
      act(asked.step);
    };
    return (
      <div key="question" class="question" role="group" aria-label="Confirm">
        <p role="alert">{asked.text}</p>
        <div class="buttons">
          <Guarded kind="danger" onPress={confirm}>
            {asked.yes}
          </Guarded>
          <button class="button" onClick={() => setAsked(undefined)}>
            Go back
          </button>
        </div>
      </div>
    );
  }

  function pass() {
    if (disputed.length === 0) {
      act(() => player.pass());
      return;
    }
    const listed = names(disputed.slice(0, 4)).join(", ") + (disputed.length > 4 ? "…" : "");
    const firstPass =
      territory && !button
        ? "Two more passes after this one end the game"
        : "Passing may let your opponent end the game";
    const ending = passes > 0 ? "This pass ends the game" : firstPass;
    ask({
      text: `${ending} with ${plural(disputed.length, "disputed stone")} (${listed}) counted as alive.`,
      yes: "Pass anyway",
      step: () => player.pass(),
    });
  }
  const playOn = () =>
    ask({
      text:
        "There is no second count: when play ends again, every stone left is alive. " +
        `So capture the dead ones first${territory ? ", which costs no points" : ""}.`,
      yes: "Yes, play on",
      step: () => player.resume(),
    });
  const mayAbort =
    hasReferee(terms) && !hasMatchmaker(terms) && moves <= Math.max(1, handicap) && player.status === "live";
  const leave = () =>
    ask(
      mayAbort
        ? { text: "Call the game off? Nobody wins or loses.", yes: "Yes, call it off", step: () => player.abort() }
        : { text: "Resign the game?", yes: "Yes, resign", step: () => player.resign() },
    );

  const counting = phase === "scoring" && myTurn;
  return (
    <div key="actions" class="buttons actions">
      {phase === "play" && moves >= handicap && (
        <Guarded key="pass" meaning={line} allowed={myTurn} onPress={pass}>
          Pass
        </Guarded>
      )}
      {marking && (
        <Guarded
          key="propose"
          kind="primary"
          meaning={marking.points.join()}
          allowed={marking.suggestion !== "awaited"}
          onPress={() => act(() => player.propose(names(marking.points)))}
        >
          Propose
        </Guarded>
      )}
      {counting && proposal && (
        <Guarded key="accept" kind="primary" meaning={line} onPress={() => act(() => player.accept())}>
          Accept
        </Guarded>
      )}
      {counting && (
        <button key="resume" class="button" onClick={playOn}>
          Play on…
        </button>
      )}
      <button key="leave" class="button" onClick={leave}>
        {mayAbort ? "Call off" : "Resign"}
      </button>
    </div>
  );
}
