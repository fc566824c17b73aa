import type { JSX } from "preact";
import { HandBar } from "../controls/HandBar";
import { Panels } from "../panels/Panels";
import { showsRecursion } from "../state/recursion";
import { CallTree } from "../timeline/CallTree";
import { Timeline } from "../timeline/Timeline";
import { Stage } from "./Stage";

/** The usual screen, with everything on it. */
export function Explorer(): JSX.Element {
  return (
    <>
      <Stage>
        <HandBar />
      </Stage>
      <div class="time card">
        <Timeline />
        {showsRecursion.value && <CallTree />}
      </div>
      <Panels />
    </>
  );
}
