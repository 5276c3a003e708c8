// What every panel has: calls with the chosen word list, a place for errors, and a curl line.

import { call, ServiceError } from "./api.js";
import { byId } from "./dom.js";

export const chosenLexicon = () => byId("lexicon").value || undefined;

export class Panel {
  #queue = Promise.resolve();

  constructor(name) {
    this.section = document.querySelector(`[data-panel=${name}]`);
  }

  call(path, { query, json, ...options } = {}) {
    const lexicon = chosenLexicon();
    const fields = json ? { json: { ...json, lexicon } } : { query: { ...query, lexicon } };
    const onCurl = (line) => (this.section.querySelector(".curl pre").textContent = line);
    return call(path, { ...options, ...fields, onCurl });
  }

  /** Runs actions one after another, so that a slow answer never overwrites a later one. */
  run(action) {
    this.#queue = this.#queue.then(async () => {
      const alert = this.section.querySelector(".error");
      alert.textContent = "";
      this.section.ariaBusy = "true";
      try {
        await action();
      } catch (error) {
        alert.textContent = error.message;
        alert.scrollIntoView({ block: "nearest" });
        if (!(error instanceof ServiceError)) reportError(error);
      }
      this.section.ariaBusy = "false";
    });
    return this.#queue;
  }

  on(id, eventName, action) {
    byId(id).addEventListener(eventName, (event) => {
      if (eventName === "submit") event.preventDefault();
      this.run(action);
    });
  }
}
