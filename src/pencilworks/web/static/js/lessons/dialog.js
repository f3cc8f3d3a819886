// A genre's lessons: the list of them, and each with its example worked.

import { Board } from "../board/board.js";
import { readMarks, stateRecord, stepChanges, withChanges } from "../board/marks.js";
import { picture } from "../board/picture.js";
import { readPuzzle } from "../board/puzzle.js";
import { StepCard } from "../play/step-card.js";
import { button, dialog, remark } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { Refusal, reason } from "../ui/notices.js";
import { teachWith, titleOf } from "./names.js";

/** Each heading of the list, and the cost that it goes up to. @type {[string, number][]} */
const LEVELS = [
  ["First steps", 1.5],
  ["Everyday", 2.5],
  ["Harder", 3.5],
  ["Hardest", Infinity],
];

/** Makes each technique's name open this teacher's lesson. @param {Teacher} teacher */
export function offerLessons(teacher) {
  teachWith(async (kind, technique) => {
    const lessons = await teacher.lessons(kind);
    const wanted = lessons.find((each) => each.technique === technique);
    if (!lessons.length) throw new Refusal(`${kind.title} has no lessons`);
    // A second click may come while the first waits, or from a line inside a lesson.
    const open = [...LessonDialog.open].find((each) => each.kind === kind);
    (open ?? new LessonDialog(kind, lessons, teacher)).show(wanted);
  });
}

/** @param {Lesson} lesson */
function levelOf({ cost }) {
  return LEVELS.find(([, most]) => cost <= most)?.[0];
}

/**
 * Whether the page makes the step unasked, as when it walls a joined piece.
 * @param {Puzzle} puzzle @param {Lesson} lesson
 */
function isAutomatic(puzzle, lesson) {
  const meant = readMarks(puzzle, stateRecord(puzzle, readMarks(puzzle, lesson)));
  return stepChanges(puzzle, lesson.step).every(([slot, value]) => meant[slot] === value);
}

class LessonDialog {
  /** @type {Set<LessonDialog>} */
  static open = new Set();
  #body = el("div", { class: "lessons", tabindex: -1 });
  #search = new AbortController();

  /** @param {Genre} kind @param {Lesson[]} lessons @param {Teacher} teacher */
  constructor(kind, lessons, teacher) {
    this.kind = kind;
    this.lessons = lessons;
    this.teacher = teacher;
    this.element = dialog("Techniques", this.#body);
    this.element.classList.add("wide");
    LessonDialog.open.add(this);
    this.element.addEventListener("close", () => {
      LessonDialog.open.delete(this);
      this.#search.abort();
    });
  }

  /** With no lesson, the list. @param {Lesson} [lesson] */
  show(lesson) {
    this.#search.abort();
    const title = lesson ? titleOf(lesson.technique) : `${this.kind.title} techniques`;
    fill(/** @type {Element} */ (this.element.querySelector("h2")), title);
    this.element.setAttribute("aria-label", title);
    fill(this.#body, ...(lesson ? this.#lesson(lesson) : this.#list()));
    this.#body.focus({ preventScroll: true });
    this.element.scrollTo(0, 0);
  }

  #list() {
    const entry = (/** @type {Lesson} */ lesson) => {
      const puzzle = readPuzzle(lesson, this.kind);
      const marks = withChanges(readMarks(puzzle, lesson), stepChanges(puzzle, lesson.step));
      return el(
        "button",
        { type: "button", class: "entry", onclick: () => this.show(lesson) },
        picture(puzzle, marks),
        el("span", {}, el("strong", {}, titleOf(lesson.technique)), el("small", {}, lesson.lesson)),
      );
    };
    return LEVELS.flatMap(([level]) => {
      const some = this.lessons.filter((each) => levelOf(each) === level);
      const entries = el("div", { class: "entries" }, ...some.map(entry));
      return some.length ? [el("h3", {}, level), entries] : [];
    });
  }

  /** @param {Lesson} lesson */
  #lesson(lesson) {
    const puzzle = readPuzzle(lesson, this.kind);
    const figure = (/** @type {string} */ caption) => {
      const board = new Board(puzzle);
      board.showMarks(readMarks(puzzle, lesson));
      board.element.inert = true;
      const desk = el("div", { class: "desk" }, board.element);
      return { board, element: el("figure", {}, desk, el("figcaption", {}, caption)) };
    };
    const shown = lesson.step.cases ? "The step, or a case" : "The step";
    const [before, after] = [figure("Before"), figure(shown)];
    const card = new StepCard(lesson.step, after.board, (each) => after.board.showOverlay(each));
    const place = this.lessons.indexOf(lesson);
    /** @param {string} label @param {string} icon @param {Lesson | undefined} other */
    const turn = (label, icon, other) => {
      const element = button({ label, icon, run: () => this.show(other) }, "bare");
      element.disabled = !other;
      return element;
    };
    const status = el("div", { class: "status", "aria-live": "polite" });
    const practise = { label: "Practise this", run: () => this.#practise(lesson, status) };
    return [
      el("p", {}, lesson.lesson),
      el(
        "div",
        { class: "worked" },
        el("div", { class: "figures" }, before.element, after.element),
        card.element,
      ),
      el(
        "div",
        { class: "actions" },
        status,
        button({ label: "All techniques", run: () => this.show() }, "quiet"),
        turn("Previous technique", "previous", this.lessons[place - 1]),
        turn("Next technique", "next", this.lessons[place + 1]),
        this.teacher.practise && !isAutomatic(puzzle, lesson) && button(practise, "primary"),
      ),
    ];
  }

  /** @param {Lesson} lesson @param {HTMLElement} status */
  async #practise({ technique }, status) {
    this.#search.abort();
    const { signal } = (this.#search = new AbortController());
    fill(status, remark("busy", "Looking for a puzzle that needs it…"));
    try {
      await this.teacher.practise?.(this.kind, technique, signal);
      for (const each of document.querySelectorAll("dialog")) each.close();
    } catch (error) {
      if (!signal.aborted) fill(status, remark("bad", reason(error)));
    }
  }
}
