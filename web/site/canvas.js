// Keeps the canvas the size of the window, in whole device pixels.

/** Many phones can draw nothing larger, whatever their pixel ratio. */
const LONGEST_SIDE = 4096;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} gpuLimit
 */
export function followWindow(canvas, gpuLimit) {
  // Without this property the engine measures the canvas as CSS size × pixel ratio, as it must in
  // Safari anyway. With it, an emulated phone reports one size for pixels and another for touches.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");

  const fit = () => {
    const { width, height } = document.documentElement.getBoundingClientRect();
    const longest = Math.max(width, height) * devicePixelRatio;
    const stretch = Math.max(1, longest / Math.min(LONGEST_SIDE, gpuLimit));
    const length = (/** @type {number} */ css) =>
      `${Math.floor((css * devicePixelRatio) / stretch) / devicePixelRatio}px`;
    canvas.style.setProperty("--width", length(width));
    canvas.style.setProperty("--height", length(height));
    canvas.style.transform = stretch > 1 ? `scale(${stretch})` : "";
  };
  const followRatio = () => {
    fit();
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener("change", followRatio, { once: true });
  };
  addEventListener("resize", fit);
  followRatio();
}
