// The editor's look. Its colours are the page's variables, so it follows the page's theme.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], color: "var(--code-keyword)" },
  { tag: [tags.typeName, tags.function(tags.variableName), tags.function(tags.definition(tags.variableName))], color: "var(--accent)" },
  { tag: [tags.string, tags.character], color: "var(--good)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--warn)" },
  { tag: tags.comment, color: "var(--quiet)", fontStyle: "italic" },
]);

const control = { border: "1px solid var(--edge)", borderRadius: "6px", background: "var(--card)", color: "inherit", fontSize: "inherit" };

const layout = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" }, // the host has one
  ".cm-scroller": { fontFamily: "inherit", lineHeight: "inherit", scrollbarWidth: "thin" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-placeholder": { color: "var(--quiet)", fontFamily: "system-ui, sans-serif" },
  ".cm-gutters": { border: "none", background: "var(--gutter-tint)", color: "var(--quiet)" },
  ".cm-lineNumbers .cm-gutterElement": { padding: "0 5px 0 0" },
  ".cm-activeLineGutter": { background: "none" },
  "&.cm-focused .cm-activeLineGutter": { color: "var(--ink)", fontWeight: "700" },
  ".lit": { background: "var(--code-lit)", boxShadow: "inset 3px 0 var(--warn)" },

  // The page's policy forbids the data: images that these have by default.
  ".cm-gutter-lint": { width: "14px" },
  ".cm-gutter-lint .cm-gutterElement": { padding: "4px 0 0 3px" },
  ".cm-lint-marker": { width: "10px", height: "10px", content: "normal", background: "var(--warn)", clipPath: "polygon(50% 0, 100% 100%, 0 100%)" },
  ".cm-lint-marker-error": { background: "var(--bad)", clipPath: "circle()" },
  ".cm-lintRange": { backgroundImage: "none", textDecoration: "underline wavy var(--warn) 1px", textDecorationSkipInk: "none" },
  ".cm-lintRange-error": { textDecorationColor: "var(--bad)" },

  ".cm-tooltip, .cm-panels": { borderColor: "var(--edge)", background: "var(--card)", color: "var(--ink)", fontFamily: "system-ui, sans-serif" },
  ".cm-tooltip": { maxWidth: "min(40em, 90vw)" },
  ".cm-panels": { zIndex: "1" },
  ".cm-textfield": control,
  ".cm-button, .cm-button:active": control,
  ".cm-panel.cm-search label": { display: "inline-block", fontSize: "inherit" },
  ".cm-panel.cm-search [name=close]": { width: "24px", height: "24px", color: "inherit", fontSize: "18px" },
  ".cm-panel.cm-search": { paddingRight: "30px" },
});

export const theme = [layout, syntaxHighlighting(colours)];
