// Keeps the browser's history in step with the game: one entry for the menu, one for the rest.

const PLACE_PARAMETERS = ["menu", "continue", "edit", "game", "mode", "speed", "seed", "level"];

export class Trail {
  /** The query that describes what the game shows. It is empty in the menu. */
  #place = "";
  /** A shared round stays in the address while it is on offer, so that a reload finds it. */
  #code = "";
  /** Whether the address says the above. */
  #isInStep = false;
  #isGoingBack = false;
  #dropped = new Set(PLACE_PARAMETERS);

  /**
   * @param {(query: URLSearchParams, isReturn: boolean, fragment: string) => void} visit
   * Opens a place in the game. A return is to an address that the game itself put in the history.
   */
  constructor(visit) {
    const arrive = (/** @type {URLSearchParams} */ query) => visit(query, history.state === "round", location.hash);
    arrive(new URLSearchParams(location.search));
    addEventListener("popstate", () => {
      this.#isInStep = false;
      if (this.#isGoingBack) {
        this.#isGoingBack = false;
        this.follow(this.#place, this.#code);
      } else {
        const query = new URLSearchParams(location.search);
        // The player may have changed these since the link set them.
        for (const name of ["theme", "language"]) query.delete(name);
        arrive(query);
      }
    });
  }

  /**
   * @param {string} place
   * @param {string} code
   */
  follow(place, code) {
    if (this.#isInStep && place === this.#place && code === this.#code) return;
    [this.#place, this.#code, this.#isInStep] = [place, code, true];
    if (this.#isGoingBack) return;
    const isInRound = history.state === "round";
    if (place && isInRound) {
      history.replaceState("round", "", this.#addressOf(place, code));
    } else if (isInRound) {
      this.#isGoingBack = true;
      history.back();
    } else {
      history.replaceState(null, "", this.#addressOf("", ""));
      if (place) history.pushState("round", "", this.#addressOf(place, code));
    }
  }

  /** @param {string} name A setting that the player has chosen, which the link must not replace on a reload. */
  forget(name) {
    this.#dropped.add(name);
    if (!new URLSearchParams(location.search).has(name)) return;
    this.#isInStep = false;
    this.follow(this.#place, this.#code);
  }

  /**
   * @param {string} place
   * @param {string} code
   */
  #addressOf(place, code) {
    const query = new URLSearchParams(location.search);
    for (const name of this.#dropped) query.delete(name);
    const search = [place, query.toString()].filter(Boolean).join("&");
    return location.pathname + (search && `?${search}`) + (code && `#${code}`);
  }
}
