// Polls gamepads while any is connected, and reports only what changes, so that the game can sleep.

/** In the order of the standard layout. */
const BUTTONS = [
  ...["South", "East", "West", "North", "LeftBumper", "RightBumper", "LeftTrigger", "RightTrigger"],
  ...["Select", "Start", null, null, "Up", "Down", "Left", "Right"],
];
const POLL_EVERY_MS = 8;

/** @param {(input: [number, unknown]) => void} send Takes a `FromPad` of `src/shell/input/gamepad.rs`. */
export function followGamepads(send) {
  /** @type {Map<number, { down: boolean[], stick: number[] }>} */
  const known = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /** @type {(pad: Gamepad, number: number) => void} */
  const read = (pad, number) => {
    const before = known.get(number) ?? { down: BUTTONS.map(() => false), stick: [0, 0] };
    const down = BUTTONS.map((_, index) => Boolean(pad.buttons[index]?.pressed));
    BUTTONS.forEach((name, index) => {
      if (name && down[index] !== before.down[index]) send([number, { button: [name, down[index]] }]);
    });
    // In tenths, so that a stick at rest does not keep waking the game with its jitter.
    const stick = [0, 1].map((axis) => Math.trunc((pad.axes[axis] ?? 0) * 10) / 10);
    if (stick.some((value, axis) => value !== before.stick[axis])) send([number, { stick }]);
    known.set(number, { down, stick });
  };

  const poll = () => {
    const pads = navigator.getGamepads();
    pads.forEach((pad, number) => pad && read(pad, number));
    for (const number of known.keys()) {
      if (!pads[number] && known.delete(number)) send([number, "unplugged"]);
    }
    clearTimeout(timer);
    if (known.size > 0) timer = setTimeout(poll, POLL_EVERY_MS);
  };
  addEventListener("gamepadconnected", poll);
  addEventListener("gamepaddisconnected", poll);
  // A page that is not served securely may have no gamepads at all.
  if ("getGamepads" in navigator) poll();
}
