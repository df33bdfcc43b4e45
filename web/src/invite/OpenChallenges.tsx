import { readChallenge, TachiaiError } from "@tachiai/sdk";
import type { Hex } from "viem";
import { useLoad } from "../hooks.js";
import { keeper } from "../keeper.js";
import { challengeLink } from "../route.js";
import { Saved, useSaved } from "../saved.js";
import { describeBoard } from "../words.js";

const made = new Saved<Hex[]>("challenges", []);

export const rememberChallenge = (id: Hex): void => made.set([id, ...made.get()].slice(0, 5));
export const forgetChallenge = (id: Hex): void => made.set(made.get().filter((other) => other !== id));

function OpenChallenge({ id }: { id: Hex }) {
  const read = () =>
    readChallenge(keeper, id).catch((error: unknown) => {
      if (error instanceof TachiaiError && error.code === "not_found") forgetChallenge(id);
      throw error;
    });
  const { value } = useLoad(read, [id], 3000);
  if (!value) return null;
  return (
    <a class={`card${value.status === "open" ? "" : " attention"}`} href={challengeLink(id)}>
      <strong>{value.status === "open" ? "Your link is open" : "Someone has opened your link: join them"}</strong>{" "}
      <span class="muted">{describeBoard(value.terms.board).join(" · ")}</span>
    </a>
  );
}

/** The visitor's own links. A game starts only while its maker has the link's page open. */
export function OpenChallenges() {
  const ids = useSaved(made);
  if (ids.length === 0) return null;
  return (
    <section class="links" aria-label="Your links">
      {ids.map((id) => (
        <OpenChallenge key={id} id={id} />
      ))}
    </section>
  );
}
