import type { VNode } from 'preact'
import { useState } from 'preact/hooks'

/** Says whether it copied, until its text changes. */
export function CopyButton({ name, text }: { name: string; text: string }): VNode {
  const [last, setLast] = useState<{ text: string; message: string }>()
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text)
      setLast({ text, message: `Copied the ${name}.` })
    } catch {
      setLast({ text, message: `The browser refused. Select the ${name} and copy it.` })
    }
  }
  return (
    <div class="copy">
      <button type="button" onClick={copy}>
        Copy {name}
      </button>
      <span role="status">{last?.text === text && last.message}</span>
    </div>
  )
}
