// A panel is one state, one function that draws it, and jobs that call the service.
//
// A control with a `name` shows the state's value of that name, and changes it. A job's failure
// is shown beside the control that it names, or else in the element whose `data-job` it is.

import { call } from "./api.js";
import { button, byId, element, render, setText } from "./dom.js";
import { Problem } from "./problems.js";

const SLOW_MS = 1_500;

export class Panel {
  #jobs = new Map();
  #opened = null;
  #curl = "";

  /** `refresh` starts the jobs that depend on what `open` is given. */
  constructor(id, state, draw, refresh = () => {}) {
    Object.assign(this, { section: byId(id), state, drawOwn: draw, refresh });
    this.section.tabIndex = -1;
    this.section.addEventListener("input", ({ target }) => {
      this.#dropRefusals();
      if (this.#controls().includes(target)) this.set({ [target.name]: target.type === "checkbox" ? target.checked : target.value });
    });
    this.section.addEventListener("drop", () => this.#dropRefusals());
    addEventListener("online", () => this.retry());
  }

  /** Called whenever the panel is shown, with the parts of the address that it depends on. */
  open(parts) {
    const before = this.#opened;
    this.#opened = JSON.stringify(parts);
    Object.assign(this.state, parts);
    if (before === this.#opened) this.retry();
    else this.refresh();
    this.draw();
  }

  set(changes) {
    Object.assign(this.state, changes);
    this.draw();
  }

  /** As `run`, for work that must not happen unasked: it saves a file, or replaces something. */
  runOnce = (name, work) => this.run(name, work, false);

  /**
   * Runs `work(call)`. It ends any earlier job of this name, so a late answer never lands. If the
   * service cannot be had, it runs again when the network or the panel comes back.
   */
  async run(name, work, mayRerun = true) {
    this.stop(name);
    const job = { work, mayRerun, stopper: new AbortController(), isRunning: true };
    const { signal } = job.stopper;
    const onCurl = (line) => (this.#curl = line);
    const timer = setTimeout(() => ((job.isSlow = true), this.draw()), SLOW_MS);
    this.#jobs.set(name, job);
    try {
      const done = work((path, options) => call(path, { ...options, signal, onCurl }));
      this.draw();
      await done;
      if (this.#curl) dispatchEvent(new Event("answered"));
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Problem)) reportError(error);
      job.problem = error instanceof Problem ? error : new Problem("Something went wrong.", { canRetry: true });
      this.#controlOf(job.problem)?.closest("details")?.setAttribute("open", "");
    } finally {
      clearTimeout(timer);
      job.isRunning = false;
      this.draw();
      if (job.problem) this.#placeOf(name, job.problem)?.scrollIntoView({ block: "nearest" });
    }
  }

  stop(...names) {
    for (const name of names) {
      this.#jobs.get(name)?.stopper.abort();
      this.#jobs.delete(name);
    }
  }

  retry() {
    for (const [name, job] of [...this.#jobs]) if (job.problem?.canRetry && job.mayRerun) this.run(name, job.work);
  }

  isRunning = (name) => Boolean(this.#jobs.get(name)?.isRunning);

  on(id, eventName, action) {
    byId(id).addEventListener(eventName, (event) => {
      if (eventName === "submit") event.preventDefault();
      action(event);
    });
  }

  draw() {
    const focused = this.section.contains(document.activeElement);
    this.drawOwn(this.state);
    const jobs = [...this.#jobs.values()];
    for (const control of this.#controls()) {
      const property = control.type === "checkbox" ? "checked" : "value";
      if (control[property] !== this.state[control.name]) control[property] = this.state[control.name];
      const problem = jobs.find((job) => this.#controlOf(job.problem) === control)?.problem;
      control.ariaInvalid = problem ? "true" : null;
      const label = control.closest("label");
      if (!label.nextElementSibling?.matches(".beside")) label.after(element("div", { className: "beside" }));
      render(label.nextElementSibling, [problem], () => problem && alertOf(problem));
    }
    for (const place of this.section.querySelectorAll("[data-job]")) {
      const job = this.#jobs.get(place.dataset.job) ?? {};
      const problem = !this.#controlOf(job.problem) && job.problem;
      render(place, [problem, job.isRunning && job.isSlow], (_, isWaiting) => [
        isWaiting && element("p", { className: "hint", role: "status" }, "Waiting for the service…"),
        problem && alertOf(problem, problem.canRetry && button("Try again", () => this.run(place.dataset.job, job.work, job.mayRerun))),
      ]);
    }
    this.section.ariaBusy = String(jobs.some((job) => job.isRunning));
    const curl = this.section.querySelector(".curl pre");
    if (curl) setText(curl, this.#curl);
    // The keyboard keeps its place when the control that it was on goes.
    const now = document.activeElement;
    if (focused && (now === document.body || now.closest("[hidden]"))) this.section.focus({ preventScroll: true });
  }

  /** Any change may have mended what was refused. A failure of the service's stays, with its button. */
  #dropRefusals() {
    const refused = [...this.#jobs.values()].filter(({ problem }) => problem && !problem.canRetry);
    for (const job of refused) job.problem = null;
    // Later, or drawing would undo the change before the control's own listener has seen it.
    if (refused.length) setTimeout(() => this.draw());
  }

  #placeOf(name, problem) {
    return this.#controlOf(problem)?.closest("label").nextElementSibling ?? this.section.querySelector(`[data-job="${name}"]`);
  }

  #controls() {
    return [...this.section.querySelectorAll("[name]")].filter(({ name }) => name in this.state);
  }

  #controlOf(problem) {
    return problem?.field ? this.#controls().find(({ name }) => name === problem.field) : undefined;
  }
}

const alertOf = ({ message }, retry) => element("p", { className: "error", role: "alert" }, message, " ", retry);
