// <code-editor> is a box for source code, with a text area's value, selection, focus(),
// select() and input event. It starts as a plain text area, and once it is seen it
// loads the real editor, which is in web/editor. If there is none, it stays plain.
{
  /** @type {Promise<unknown> | undefined} */
  let loading;

  /** @returns {Promise<unknown>} settles once the editor's script has run, or has failed to load */
  const load = () =>
    (loading ??= new Promise((resolve) => {
      const script = Object.assign(document.createElement("script"), { src: goappGetenv("BOARDLAB_EDITOR"), onload: resolve });
      script.onerror = () => {
        script.remove();
        loading = undefined; // the next focus tries again
        resolve(undefined);
      };
      document.head.append(script);
    }));

  /** @implements {CodeBox} */
  class PlainBox {
    dom = Object.assign(document.createElement("textarea"), { part: "plain", wrap: "off", spellcheck: false, autocapitalize: "off" });

    get text() {
      return this.dom.value;
    }

    set text(text) {
      this.dom.value = text;
    }

    /**
     * @param {string} _name
     * @param {string} text
     */
    open(_name, text) {
      this.text = text;
    }

    get selection() {
      return { from: this.dom.selectionStart, to: this.dom.selectionEnd };
    }

    /** @param {CodeSettings} settings */
    configure({ label, placeholder }) {
      Object.assign(this.dom, { ariaLabel: label, placeholder });
    }

    /**
     * @param {number} from
     * @param {number} to
     */
    select(from, to) {
      this.dom.setSelectionRange(from, to);
    }

    focus() {
      this.dom.focus({ preventScroll: true });
    }
  }

  class CodeEditor extends HTMLElement {
    // The page's policy forbids <style>, and in a shadow root CodeMirror needs none.
    #root = this.attachShadow({ mode: "open" });
    /** @type {CodeBox} */
    #box = new PlainBox();
    /** @type {CodeSettings | undefined} */
    #settings;
    #name = "";
    #composing = false;
    #seen = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && this.#upgrade());

    constructor() {
      super();
      this.#root.append(this.#box.dom);
      // With delegatesFocus instead, DevTools could not focus the element.
      this.addEventListener("focus", () => {
        if (!this.#root.activeElement) this.#box.focus();
        this.tabIndex = -1; // or Shift+Tab would come back in
        this.#upgrade();
      });
      this.addEventListener("blur", () => (this.tabIndex = 0));
      this.addEventListener("compositionstart", () => (this.#composing = true));
      this.addEventListener("compositionend", () => {
        this.#composing = false;
        setTimeout(() => this.#upgrade()); // after the last input event
      });
    }

    connectedCallback() {
      this.tabIndex = 0;
      this.#seen.observe(this);
    }

    disconnectedCallback() {
      this.#seen.disconnect();
    }

    get value() {
      return this.#box.text;
    }

    set value(text) {
      this.#box.text = text;
    }

    get selectionStart() {
      return this.#box.selection.from;
    }

    get selectionEnd() {
      return this.#box.selection.to;
    }

    /** @param {FocusOptions} [options] */
    focus(options) {
      this.#box.focus();
      if (!options?.preventScroll) this.scrollIntoView({ block: "nearest" });
    }

    select() {
      this.#box.select(0, this.value.length);
      this.#box.focus();
    }

    /** @param {number} line from 1 */
    selectLine(line) {
      const lines = this.value.split("\n").slice(0, line);
      const end = lines.join("\n").length;
      this.#box.select(end - lines[lines.length - 1].length, end);
      this.focus();
    }

    /**
     * Shows another document. Each has its own undo.
     * @param {string} name
     * @param {string} text
     */
    open(name, text) {
      this.#name = name;
      this.#box.open(name, text);
    }

    /** @param {string} json of CodeSettings */
    configure(json) {
      this.#box.configure((this.#settings = JSON.parse(json)));
    }

    /** Puts the real editor in the plain box's place, with its text, selection and focus. */
    async #upgrade() {
      if (!goappGetenv("BOARDLAB_EDITOR")) return;
      await load();
      const plain = this.#box;
      if (!(plain instanceof PlainBox) || !window.BoardlabEditor || !this.#settings || this.#composing) return;
      const focused = this.#root.activeElement !== null;
      this.#box = new window.BoardlabEditor(this.#root, this.#name, plain.text, this.#settings);
      plain.dom.replaceWith(this.#box.dom);
      if (focused) {
        this.#box.select(plain.selection.from, plain.selection.to);
        this.#box.focus();
      }
    }
  }

  customElements.define("code-editor", CodeEditor);
}
