import type { ComponentChildren, VNode } from 'preact'

/** Each link opens a new tab, because leaving the page would end the match. */
export function Links({ children }: { children?: ComponentChildren }): VNode {
  return (
    <footer>
      <nav aria-label="More">
        {children}
        <a href="playground.html" target="_blank" rel="noopener">
          Text playground
        </a>
        <a href="docs/" target="_blank" rel="noopener">
          Manual and API
        </a>
      </nav>
      <small>
        A demo of the rtskit libraries. Set in Cinzel and Nunito (SIL Open Font License).
      </small>
    </footer>
  )
}
