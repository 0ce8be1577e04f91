// Polls gamepads while any is connected, and reports only what changes, so that the game can sleep.

/** In the order of the standard layout. */
const BUTTONS = [
  ...["South", "East", "West", "North", "LeftBumper", "RightBumper", "LeftTrigger", "RightTrigger"],
  ...["Select", "Start", null, null, "Up", "Down", "Left", "Right"],
];
const POLL_EVERY_MS = 8;

/** @param {(input: unknown) => void} send Takes a `PadInput` of `src/shell/input/gamepad.rs`. */
export function followGamepads(send) {
  const down = BUTTONS.map(() => false);
  let stick = [0, 0];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  const poll = () => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    BUTTONS.forEach((name, index) => {
      const isDown = pads.some((pad) => pad.buttons[index]?.pressed);
      if (name && isDown !== down[index]) send({ button: [name, isDown] });
      down[index] = isDown;
    });
    // In tenths, so that a stick at rest does not keep waking the game with its jitter.
    const tilt = [0, 1].map((axis) => pads.reduce((sum, pad) => sum + Math.trunc((pad.axes[axis] ?? 0) * 10), 0) / 10);
    if (tilt.some((value, axis) => value !== stick[axis])) send({ stick: (stick = tilt) });
    clearTimeout(timer);
    if (pads.length > 0) timer = setTimeout(poll, POLL_EVERY_MS);
  };
  addEventListener("gamepadconnected", poll);
  addEventListener("gamepaddisconnected", () => send("unplugged"));
  // A page that is not served securely may have no gamepads at all.
  if ("getGamepads" in navigator) poll();
}
