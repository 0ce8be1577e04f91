// Keeps the browser's history in step with the game: one entry for the menu, one for the rest.

export class Trail {
  /** The query that describes what the game shows. It is empty in the menu. */
  #place = "";
  /** A shared round stays in the address while it is on offer, so that a reload finds it. */
  #fragment = "";
  #isGoingBack = false;

  /**
   * @param {(query: URLSearchParams, isReturn: boolean, fragment: string) => void} visit
   * Opens a place in the game. A return is to an address that the game itself put in the history.
   */
  constructor(visit) {
    const arrive = (/** @type {URLSearchParams} */ query) => {
      this.#fragment = location.hash;
      visit(query, history.state === "round", this.#fragment);
    };
    arrive(new URLSearchParams(location.search));
    addEventListener("popstate", () => {
      if (this.#isGoingBack) {
        this.#isGoingBack = false;
        this.follow(this.#place);
      } else {
        const query = new URLSearchParams(location.search);
        // The player may have changed themes since the link set one.
        query.delete("theme");
        arrive(query);
      }
    });
  }

  /** @param {string} place */
  follow(place) {
    this.#place = place;
    if (place !== "menu") this.#fragment = "";
    if (this.#isGoingBack) return;
    const isInRound = history.state === "round";
    if (place && isInRound) {
      history.replaceState("round", "", addressOf(place) + this.#fragment);
    } else if (isInRound) {
      this.#isGoingBack = true;
      history.back();
    } else {
      history.replaceState(null, "", addressOf(""));
      if (place) history.pushState("round", "", addressOf(place) + this.#fragment);
    }
  }
}

/** @param {string} place */
function addressOf(place) {
  const query = new URLSearchParams(location.search);
  for (const name of ["menu", "continue", "game", "mode", "speed", "seed", "level"]) query.delete(name);
  const search = [place, query.toString()].filter(Boolean).join("&");
  return location.pathname + (search && `?${search}`);
}
