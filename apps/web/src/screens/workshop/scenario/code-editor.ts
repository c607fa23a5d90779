import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { bracketMatching, HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { Finding } from '@sandtable/systems/files';

const LOOK = EditorView.theme(
  {
    '&': { height: '100%', fontSize: '0.8125rem', color: 'var(--text)' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'ui-monospace, Menlo, Consolas, monospace', lineHeight: '1.6' },
    '.cm-gutters': { background: 'var(--panel)', color: 'var(--muted)', border: '0' },
    '.cm-activeLine': { background: '#ffffff0a' },
  },
  { dark: true },
);

const COLOURS = HighlightStyle.define([
  { tag: tags.propertyName, color: '#8cc8f5' },
  { tag: [tags.comment, tags.punctuation], color: 'var(--muted)' },
  { tag: [tags.string, tags.labelName], color: 'var(--accent)' },
]);

/** The YAML's text, with its problems marked where they are. */
export class CodeEditor {
  private readonly view: EditorView;

  constructor(host: HTMLElement, text: string, onText: (text: string) => void) {
    this.view = new EditorView({
      parent: host,
      doc: text,
      extensions: [
        lintGutter(),
        lineNumbers(),
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        yaml(),
        bracketMatching(),
        highlightActiveLine(),
        syntaxHighlighting(COLOURS),
        LOOK,
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': 'The scenario’s YAML', tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && onText(state.doc.toString())),
      ],
    });
  }

  /** For a change that was made in another tab. */
  show(text: string): void {
    const { doc } = this.view.state;
    if (doc.toString() !== text) this.view.dispatch({ changes: { from: 0, to: doc.length, insert: text } });
  }

  mark(findings: readonly Finding[]): void {
    const marks = findings.map(
      (finding): Diagnostic => ({ ...this.spanOf(finding), severity: 'error', message: finding.text }),
    );
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  goTo(finding: Finding): void {
    this.view.dispatch({ selection: { anchor: this.spanOf(finding).from }, scrollIntoView: true });
    this.view.focus();
  }

  destroy(): void {
    this.view.destroy();
  }

  private spanOf({ line, column }: Finding): { from: number; to: number } {
    const { doc } = this.view.state;
    const { from, to } = doc.line(Math.min(line, doc.lines));
    return { from: Math.min(from + column - 1, to), to };
  }
}
