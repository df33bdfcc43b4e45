import { TachiaiError, type Info } from "@tachiai/sdk";
import type { Hex } from "viem";
import { DeadEnd, Loading } from "../Notice.js";
import { isPassing } from "../trouble.js";
import { Alarm } from "./Alarm.js";
import { ConnectButtons } from "./Defence.js";
import { hasChain, useSession } from "./session.js";
import { Table } from "./Table.js";

export function GameView({ id, info }: { id: Hex; info: Info | undefined }) {
  const { value: session, error, connect } = useSession(id);
  if (session) return <Table session={session} info={info} onConnect={connect} />;
  if (!error || isPassing(error))
    return <Loading what="Checking the game's moves, clocks and signatures…" error={error} />;
  if (error instanceof TachiaiError && error.code === "not_found") {
    return (
      <DeadEnd title="This keeper has no such game">
        The link may be wrong, or belong to another keeper. A keeper also forgets old games.
      </DeadEnd>
    );
  }
  return (
    <main class="notice">
      <Alarm id={id} error={error} />
      {info && hasChain(info.domain) && (
        <ConnectButtons chainId={info.domain.chainId} verb="Check on chain with" onConnect={connect} />
      )}
    </main>
  );
}
