// The path through the lessons: what is done, and where to go on. It stands on the home page.
// The build gives it the course, from the navigation and the pages (sitebuild/text/course.py).
import { html, t } from "../../dom.js";
import { hasPassed, isRight } from "../../saved/done.js";
import { keptApart, workPanel } from "../exercises/work-panel.js";

/** @typedef {{title: string, address: string, questions: string[], tasks: string[]}} Lesson */
/** @typedef {import("../../saved/format.js").Work} Work */

/** A coding task counts as a question. @param {Lesson} lesson */
const countIn = ({ questions, tasks }) => questions.length + tasks.length;

/** @param {Lesson} lesson @param {Work} work */
const rightIn = ({ questions, tasks }, work) =>
  questions.filter((name) => isRight(work, name)).length +
  tasks.filter((name) => hasPassed(work, name)).length;

/** @param {Lesson} lesson @param {Work} work */
const isDone = (lesson, work) => rightIn(lesson, work) === countIn(lesson);

/** @param {Lesson} lesson @param {Work} work */
const isBegun = (lesson, work) =>
  lesson.questions.some((name) => `answers/${name}` in work.entries) ||
  lesson.tasks.some((name) => `code/${name}` in work.entries);

/** On from the furthest lesson begun, and then back to what was skipped. @param {Lesson[]} lessons @param {Work} work */
function nextOf(lessons, work) {
  const furthest = lessons.map((lesson) => isBegun(lesson, work)).lastIndexOf(true);
  return [...lessons.slice(Math.max(furthest, 0)), ...lessons].find((one) => !isDone(one, work));
}

/** @param {Lesson} lesson @param {Work} work @param {boolean} isNext */
function stop(lesson, work, isNext) {
  const [right, count] = [rightIn(lesson, work), countIn(lesson)];
  const done = count > 0 && right === count;
  const label = t(`${right} of ${count} questions right`, `共 ${count} 题，答对 ${right} 题`);
  const look = count
    ? { role: "img", "aria-label": label, style: `--share: ${right / count}` }
    : {};
  return html(
    "li",
    { class: done ? "done" : count ? undefined : "plain" },
    html("span", { class: "dot", ...look }, done ? "✓" : ""),
    html("a", { href: lesson.address, "aria-current": isNext ? "step" : undefined }, lesson.title),
    html("small", { "aria-hidden": "true" }, isBegun(lesson, work) ? `${right}/${count}` : ""),
  );
}

/** @param {Lesson[]} lessons @param {Work} work @param {Lesson} [next] */
function headline(lessons, work, next) {
  const [done, count] = [lessons.filter((lesson) => isDone(lesson, work)).length, lessons.length];
  const begun = lessons.some((lesson) => isBegun(lesson, work));
  const words = begun
    ? t(`${done} of ${count} lessons done`, `共 ${count} 课，已完成 ${done} 课`)
    : keptApart()
      ? t("Your progress cannot be shown here.", "这里无法显示你的进度。")
      : t("Answer a lesson's questions to tick it off.", "答对一课的题目，这一课就会打上勾。");
  const verb = begun ? t("Go on: ", "继续：") : t("Start: ", "开始：");
  const onward = next
    ? html("a", { href: next.address, class: "onward" }, verb, next.title)
    : html("span", { class: "onward" }, t("You have reached the end.", "全部学完了。"));
  return html("div", { class: "headline" }, onward, html("output", { name: "done" }, words));
}

/** @param {HTMLElement} element @param {Record<string, string>} options */
export function mount(element, options) {
  /** @type {{title: string, lessons: Lesson[]}[]} */
  const parts = JSON.parse(options.course);
  const counted = parts.flatMap((part) => part.lessons).filter(countIn);
  workPanel(element, (work) => {
    const next = nextOf(counted, work);
    const lists = parts.map(({ title, lessons }) =>
      html(
        "div",
        {},
        html("strong", {}, title),
        html("ol", {}, ...lessons.map((lesson) => stop(lesson, work, lesson === next))),
      ),
    );
    return [headline(counted, work, next), html("div", { class: "parts" }, ...lists)];
  });
}
