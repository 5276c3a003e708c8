// A panel is one state, one function that draws it, and named jobs that call the service.
//
// A control with a `name` is bound to the state's value of that name. A job's failure is shown beside the control
// that it names, or else in the element whose `data-job` is the job's name.

import { call } from "./api.js";
import { askForKey, isKeyDeclined, setKeyDeclined } from "./api_key.js";
import { button, byId, element, linkButton, render, setText } from "./dom.js";
import { Problem } from "./problems.js";
import { inTab } from "./storage.js";

const SLOW_MS = 1_500;

const valueProperty = (control) => (control.type === "checkbox" ? "checked" : "value");

export class Panel {
  #drawContent;
  #refresh;
  #jobs = new Map();
  #openedWith = null;
  #hasUserActed = false;
  #curl = "";

  /** `refresh` starts the jobs that depend on what `open` is given. */
  constructor(id, state, draw, refresh = () => {}) {
    this.section = byId(id);
    this.section.tabIndex = -1;
    this.state = state;
    this.#drawContent = draw;
    this.#refresh = refresh;
    this.section.addEventListener("input", ({ target }) => {
      this.#clearInputErrors();
      if (this.#controls().includes(target)) this.set({ [target.name]: target[valueProperty(target)] });
    });
    this.section.addEventListener("drop", () => this.#clearInputErrors());
    const recordAction = () => {
      this.#hasUserActed = true;
    };
    for (const type of ["click", "input", "submit", "drop"]) this.section.addEventListener(type, recordAction, true);
    addEventListener("online", () => this.retry());
    addEventListener("keychange", () => this.retry("needsKey"));
  }

  /** Restores the bound controls' values after a reload of this tab. */
  rememberInputs() {
    Object.assign(this.state, JSON.parse(inTab(this.section.id)));
    this.section.addEventListener("input", () => {
      const values = this.#controls().map(({ name }) => [name, this.state[name]]);
      inTab(this.section.id, JSON.stringify(Object.fromEntries(values)));
    });
  }

  /** Call this whenever the panel is shown, with the parts of the address that it depends on. */
  open(parts) {
    const isUnchanged = this.#openedWith === JSON.stringify(parts);
    this.#openedWith = JSON.stringify(parts);
    this.#hasUserActed = false;
    Object.assign(this.state, parts);
    if (isUnchanged) this.retry();
    else this.#refresh();
    this.draw();
  }

  set(changes) {
    Object.assign(this.state, changes);
    this.draw();
  }

  /**
   * Runs `work(call)`, and cancels any earlier job of this name, so that a late answer is never shown. If the service
   * cannot be reached, the job runs again when the network returns or the panel is next opened.
   */
  async run(name, work, mayRerun = true) {
    this.stop(name);
    const job = {
      name,
      work,
      mayRerun,
      controller: new AbortController(),
      isRunning: true,
      isSlow: false,
      problem: null,
    };
    const { signal } = job.controller;
    const onCurl = (line) => {
      this.#curl = line;
    };
    const timer = setTimeout(() => {
      job.isSlow = true;
      this.draw();
    }, SLOW_MS);
    this.#jobs.set(name, job);
    try {
      const done = work((path, options) => call(path, { ...options, signal, onCurl }), signal);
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
    }
    if (job.problem && (this.#hasUserActed || !job.problem.needsKey)) this.#reveal(job);
  }

  /** Like `run`, but never runs again by itself. Use it for work that saves a file or replaces something. */
  runOnce(name, work) {
    return this.run(name, work, false);
  }

  stop(...names) {
    for (const name of names) {
      this.#jobs.get(name)?.controller.abort();
      this.#jobs.delete(name);
    }
  }

  /** Runs again each failed job whose Problem has this flag. */
  retry(flag = "canRetry") {
    for (const job of [...this.#jobs.values()]) if (job.problem?.[flag] && job.mayRerun) this.#rerun(job);
  }

  isRunning(name) {
    return Boolean(this.#jobs.get(name)?.isRunning);
  }

  on(id, eventName, action) {
    byId(id).addEventListener(eventName, (event) => {
      if (eventName === "submit") event.preventDefault();
      action(event);
    });
  }

  draw() {
    const hadFocus = this.section.contains(document.activeElement);
    this.#drawContent(this.state);
    const jobs = [...this.#jobs.values()];
    for (const control of this.#controls()) {
      const property = valueProperty(control);
      if (control[property] !== this.state[control.name]) control[property] = this.state[control.name];
      const problem = jobs.find((job) => this.#controlOf(job.problem) === control)?.problem;
      control.ariaInvalid = problem ? "true" : null;
      const label = control.closest("label");
      if (!label.nextElementSibling?.matches(".beside")) label.after(element("div", { className: "beside" }));
      render(label.nextElementSibling, [problem], () => problem && alertOf(problem));
    }
    for (const container of this.section.querySelectorAll("[data-job]")) this.#drawStatus(container);
    this.section.ariaBusy = String(jobs.some((job) => job.isRunning));
    const curl = this.section.querySelector(".curl pre");
    if (curl) setText(curl, this.#curl);
    // Keep the keyboard's focus in the panel when the focused control disappears.
    const focused = document.activeElement;
    if (hadFocus && (focused === document.body || focused.closest("[hidden]")))
      this.section.focus({ preventScroll: true });
  }

  #drawStatus(container) {
    const job = this.#jobs.get(container.dataset.job) ?? {};
    const problem = !this.#controlOf(job.problem) && job.problem;
    const note = (...parts) => element("p", { className: "hint", role: "status" }, parts);
    render(container, [problem, job.isRunning && job.isSlow], (_, isWaiting) => {
      if (isWaiting) return note("Waiting for the service…");
      if (!problem) return null;
      if (problem.needsKey)
        return note(
          problem.message,
          " ",
          linkButton("Enter a key", () => this.#askForKey(job)),
        );
      return alertOf(problem, problem.canRetry && button("Try again", () => this.#rerun(job)));
    });
  }

  /** Brings a failure to the user's attention, unless they have left the panel. */
  #reveal(job) {
    if (this.section.closest("[hidden]")) return;
    const beside = this.#controlOf(job.problem)?.closest("label").nextElementSibling;
    (beside ?? this.section.querySelector(`[data-job="${job.name}"]`))?.scrollIntoView({ block: "nearest" });
    if (job.problem.needsKey && !isKeyDeclined()) this.#askForKey(job);
  }

  async #askForKey(job) {
    const isEntered = await askForKey();
    setKeyDeclined(!isEntered);
    // A new key has already restarted the jobs that may run again by themselves.
    if (isEntered && this.#jobs.get(job.name) === job) this.#rerun(job);
  }

  #rerun({ name, work, mayRerun }) {
    this.run(name, work, mayRerun);
  }

  /** Clears errors that an edit may have fixed. A failure of the service stays, with its button. */
  #clearInputErrors() {
    const rejectedJobs = [...this.#jobs.values()].filter(
      ({ problem }) => problem && !problem.canRetry && !problem.needsKey,
    );
    for (const job of rejectedJobs) job.problem = null;
    // Drawing now would undo the edit before the control's own listener has seen it.
    if (rejectedJobs.length) setTimeout(() => this.draw());
  }

  #controls() {
    return [...this.section.querySelectorAll("[name]")].filter(({ name }) => name in this.state);
  }

  #controlOf(problem) {
    return problem?.field ? this.#controls().find(({ name }) => name === problem.field) : undefined;
  }
}

const alertOf = ({ message }, retry) => element("p", { className: "error", role: "alert" }, message, " ", retry);
