// What keys and other input do.

import { defaultKeymap, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { forceParsing, indentOnInput, indentUnit } from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { EditorView, keymap } from "@codemirror/view";

/**
 * Python refuses a mixture of tabs and spaces, so new lines follow the code's first block.
 * @param {import("@codemirror/state").EditorState} state
 * @returns {string}
 */
function unitOf({ doc }) {
  const start = doc.sliceString(0, 10_000);
  return /^[^\s/*].*[:{]\s*\n(\t| {2,8})\S/m.exec(start)?.[1] ?? (/^\t/m.test(start) ? "\t" : "    ");
}

/**
 * @param {EditorView} view
 * @param {string} text
 * @param {string} userEvent decides what one undo takes back
 * @returns {boolean}
 */
function insert(view, text, userEvent) {
  view.dispatch(view.state.replaceSelection(text), { userEvent, scrollIntoView: true });
  return true;
}

/** @type {import("@codemirror/view").Command} */
const tab = (view) => (view.state.selection.main.empty ? insert(view, view.state.facet(indentUnit), "input.type") : indentMore(view));

/**
 * An indent comes from the syntax tree, which lags behind the text on a busy machine.
 * @type {import("@codemirror/view").Command}
 */
function parseFirst(view) {
  const millis = 500;
  forceParsing(view, view.state.selection.main.to, millis);
  return false;
}

export const typing = [
  indentUnit.compute(["doc"], unitOf),
  indentOnInput(),
  keymap.of([
    { key: "Tab", run: tab, shift: indentLess }, // CodeMirror lets Tab out after Esc
    { key: "Enter", run: parseFirst },
    ...searchKeymap,
    ...historyKeymap,
    ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), // that runs the code
  ]),
  EditorView.domEventHandlers({
    beforeinput({ inputType, data }, view) {
      if (inputType !== "insertText" || !data) return false;
      if (/\n./s.test(data)) return insert(view, data, "input.paste"); // as a phone's keyboard pastes
      // Over a selection Chromium would type with an inline style, which the page's policy forbids.
      return !view.state.selection.main.empty && insert(view, data, "input.type");
    },
    // The page opens a dropped file in place of the code.
    drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
  }),
];
