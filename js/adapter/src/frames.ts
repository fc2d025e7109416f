/**
 * A `Session.advance` for a game that runs in frames. It calls `frame` for each one that has ended by then, so the
 * frames fall at the same times however spar divides the run.
 */
export function inFrames(perSecond: number, frame: (time: number, delta: number) => void): (to: number) => void {
  let played = 0;
  return (to: number): void => {
    while ((played + 1) * 1000 <= to * perSecond) {
      played += 1;
      frame((played * 1000) / perSecond, 1000 / perSecond);
    }
  };
}
