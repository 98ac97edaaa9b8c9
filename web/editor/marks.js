// What the page points at in the code: errors and warnings, and lit lines.

import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */
const setLit = StateEffect.define();

const litLines = StateField.define({
  create: () => Decoration.none,
  update: (lit, change) => change.effects.find((effect) => effect.is(setLit))?.value ?? lit.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

export const marks = [lintGutter(), litLines];

/**
 * @param {EditorView} view
 * @param {number} number from 1; a compiler may name the line after the last
 * @returns {import("@codemirror/state").Line}
 */
const lineOf = ({ state: { doc } }, number) => doc.line(Math.max(1, Math.min(number, doc.lines)));

/**
 * Lights some lines, and scrolls to the first.
 * @param {EditorView} view
 * @param {number[]} numbers
 */
export function light(view, numbers) {
  const starts = numbers.map((number) => lineOf(view, number).from);
  const lit = Decoration.line({ class: "lit" });
  view.dispatch({ effects: setLit.of(Decoration.set(starts.map((start) => lit.range(start)), true)) });
  if (starts.length > 0) scrollTo(view, starts[0]);
}

/**
 * Puts remarks in the gutter, and scrolls to the first error.
 * @param {EditorView} view
 * @param {NonNullable<CodeSettings["remarks"]>} remarks
 */
export function showRemarks(view, remarks) {
  const diagnostics = remarks.map(({ line, text, severity }) => {
    const { to, text: code } = lineOf(view, line);
    return { from: to - code.trimStart().length, to, severity, message: text };
  });
  view.dispatch(setDiagnostics(view.state, diagnostics));
  const error = diagnostics.find(({ severity }) => severity === "error");
  if (error) scrollTo(view, error.from);
}

/**
 * Brings a line to the middle, unless it is well in view. Unlike CodeMirror's
 * scrollIntoView it leaves the page still, as the user may be looking at the boards.
 * @param {EditorView} view
 * @param {number} position
 */
function scrollTo(view, position) {
  const box = view.scrollDOM;
  view.requestMeasure({
    read: () => view.lineBlockAt(Math.min(position, view.state.doc.length)).top,
    write: (top) => {
      const share = (top - box.scrollTop) / box.clientHeight;
      if (share < 0.1 || share > 0.8) box.scrollTop = top - box.clientHeight / 2;
    },
  });
}
