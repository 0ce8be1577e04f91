// Polls gamepads while any is connected, and reports only what changes, so that the game can sleep.

/** In the order of the standard layout. */
const BUTTONS = [
  ...["South", "East", "West", "North", "LeftBumper", "RightBumper", "LeftTrigger", "RightTrigger"],
  ...["Select", "Start", null, null, "Up", "Down", "Left", "Right"],
];
const POLL_EVERY_MS = 8;

/**
 * Which of `BUTTONS` are down. A pad that the browser does not know has its face buttons and bumpers
 * first, and its direction pad among the axes. Select and Start come next, or after the triggers on
 * a pad where those are buttons too.
 * @param {Gamepad} pad
 */
function buttonsOf({ mapping, buttons, axes }) {
  const down = BUTTONS.map((_, index) => Boolean(buttons[index]?.pressed));
  if (mapping === "standard") return down;
  const [x, y] = directionPadOf(axes);
  const middle = buttons.length <= 11 ? down.slice(6, 8) : down.slice(8, 10);
  return [...down.slice(0, 6), false, false, ...middle, false, false, y < -0.5, y > 0.5, x < -0.5, x > 0.5];
}

/** @param {readonly number[]} axes */
function directionPadOf(axes) {
  if (axes.length === 8) return axes.slice(6);
  // A hat is one axis. It turns clockwise from -1, which is up, in eight steps. At rest it is on none of them.
  const step = (axes[9] + 1) * 3.5;
  const isPressed = step < 7.1 && Math.abs(step - Math.round(step)) < 0.1;
  return isPressed ? [Math.sin((step * Math.PI) / 4), -Math.cos((step * Math.PI) / 4)] : [0, 0];
}

/** @param {(input: [number, unknown]) => void} send Takes a `FromPad` of `src/shell/input/gamepad.rs`. */
export function followGamepads(send) {
  /** @type {Map<number, { down: boolean[], stick: number[] }>} */
  const known = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /** @type {(pad: Gamepad, number: number) => void} */
  const read = (pad, number) => {
    const before = known.get(number) ?? { down: BUTTONS.map(() => false), stick: [0, 0] };
    const down = buttonsOf(pad);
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
