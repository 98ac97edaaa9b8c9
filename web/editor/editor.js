// The real editor inside a <code-editor>; see boot/code.js.

import { history, isolateHistory } from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching } from "@codemirror/language";
import { search } from "@codemirror/search";
import { Annotation, Compartment, EditorSelection, EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, highlightSpecialChars, lineNumbers, placeholder } from "@codemirror/view";

import { light, marks, showRemarks } from "./marks.js";
import { theme } from "./theme.js";
import { typing } from "./typing.js";

/** @type {Record<string, import("@codemirror/language").Language>} by the names in protocol.Languages */
const languages = { python: pythonLanguage, cpp: cppLanguage, c: cppLanguage };

/** Marks a change that the page made, which is no input. */
const byPage = Annotation.define();
const configurable = new Compartment();

/** @implements {CodeBox} */
class Editor {
  /** @type {Map<string, EditorState>} the documents that are not shown */
  #closed = new Map();
  /** @type {Partial<CodeSettings>} what the document shown has been given */
  #applied = {};
  #host;
  #name;
  #settings;
  #view;

  /**
   * @param {ShadowRoot} root
   * @param {string} name
   * @param {string} text
   * @param {CodeSettings} settings
   */
  constructor(root, name, text, settings) {
    this.#host = root.host;
    this.#name = name;
    this.#settings = settings;
    this.#view = new EditorView({ root, state: this.#newState(text) });
    this.dom = this.#view.dom;
    // The browser's own event comes before the text has changed, and from the search field too.
    this.dom.addEventListener("input", (event) => event.stopPropagation());
    // Programs that send keys follow Enter with its character, even if the key was handled.
    let handled = false;
    this.dom.addEventListener("keydown", (event) => (handled = event.defaultPrevented || (event.ctrlKey && !event.altKey)));
    this.dom.addEventListener("keypress", (event) => handled && event.preventDefault());
    this.configure(settings);
  }

  get selection() {
    return this.#view.state.selection.main;
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  set text(text) {
    if (text === this.text) return;
    this.#view.dispatch({
      changes: { from: 0, to: this.#view.state.doc.length, insert: text },
      selection: { anchor: 0 },
      annotations: [byPage.of(true), isolateHistory.of("full")],
      scrollIntoView: true,
    });
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  open(name, text) {
    this.#closed.set(this.#name, this.#view.state);
    const closed = this.#closed.get(name);
    this.#view.setState(closed?.doc.toString() === text ? closed : this.#newState(text));
    this.#view.dispatch({ scrollIntoView: true });
    this.#name = name;
    this.#applied = {};
    this.configure(this.#settings);
  }

  /**
   * Applies only what has changed, so that marks stay with their lines during an edit.
   * @param {CodeSettings} settings
   */
  configure(settings) {
    const changed = (/** @type {(keyof CodeSettings)[]} */ ...keys) =>
      keys.some((key) => JSON.stringify(settings[key]) !== JSON.stringify(this.#applied[key]));
    if (changed("language", "label", "placeholder", "description", "phrases")) {
      this.#view.dispatch({
        effects: configurable.reconfigure([
          languages[settings.language] ?? [],
          placeholder(settings.placeholder),
          EditorState.phrases.of(settings.phrases),
          EditorView.contentAttributes.of({ "aria-label": settings.label, "aria-description": settings.description }),
        ]),
      });
    }
    if (changed("remarks")) showRemarks(this.#view, settings.remarks ?? []);
    if (changed("lit")) light(this.#view, settings.lit ?? []);
    this.#applied = this.#settings = settings;
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  select(from, to) {
    const range = EditorSelection.range(from, to);
    this.#view.dispatch({ selection: range, effects: EditorView.scrollIntoView(range, { yMargin: 60 }) });
  }

  focus() {
    this.#view.focus();
  }

  /**
   * @param {string} doc
   * @returns {EditorState}
   */
  #newState(doc) {
    const tell = (/** @type {string} */ kind) => queueMicrotask(() => this.#host.dispatchEvent(new Event(kind, { bubbles: true })));
    const refuseOversized = EditorState.transactionFilter.of((change) => {
      if (change.newDoc.length <= this.#settings.longest) return change;
      tell("oversized");
      return [];
    });
    const tellOfInput = EditorView.updateListener.of(({ transactions }) => {
      if (transactions.some((change) => change.docChanged && !change.annotation(byPage))) tell("input");
    });
    const aids = [lineNumbers(), highlightActiveLineGutter(), highlightSpecialChars(), bracketMatching(), history(), search({ top: true })];
    return EditorState.create({ doc, extensions: [marks, aids, typing, theme, configurable.of([]), refuseOversized, tellOfInput] });
  }
}

window.BoardlabEditor = Editor;

/** Stores this script where the service worker looks for it. There is no cache on plain HTTP. */
async function keepForOffline() {
  const { src } = /** @type {HTMLScriptElement} */ (document.currentScript);
  const cache = await caches.open(`boardlab ${new URL("../..", src)} runners`);
  if (!(await cache.match(src, { ignoreVary: true }))) await cache.add(src);
}

keepForOffline().catch(() => {});
