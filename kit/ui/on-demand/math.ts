import mathFont from '@fontsource/stix-two-math/files/stix-two-math-latin-400-normal.woff2'
import temml from 'temml'
import styles from 'temml/dist/Temml-Local.css'
import scriptFont from 'temml/dist/Temml.woff2'

const fontFace = (family: string, file: string): string =>
  `@font-face { font-family: '${family}'; src: url('${new URL(file, import.meta.url).href}'); font-display: swap }`

// Temml's rules are nested under our class, so that the host's own formulas keep their look.
// Browsers fetch our maths font only where the system has neither of the first two.
const sheet = new CSSStyleSheet()
sheet.replaceSync(`
  ${fontFace('Temml', scriptFont)}
  ${fontFace('Sidekick Math', mathFont)}
  .sk-math { ${styles} }
  .sk-math math { font-family: 'Cambria Math', 'STIX Two Math', 'Sidekick Math', math; font-size: 1.15em }
`)
document.adoptedStyleSheets.push(sheet)

/** Builds MathML nodes in `target`. TeX that cannot be read is shown as it was written. */
export function renderMath(tex: string, target: HTMLElement, displayMode: boolean): void {
  try {
    temml.render(tex, target, { displayMode, annotate: true, throwOnError: true, trust: false, maxSize: [20, 300] })
  } catch {
    target.textContent = tex
  }
}
