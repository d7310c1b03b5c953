import type { ComponentChildren, VNode } from 'preact'
import { useId } from 'preact/hooks'

interface InputProps<Value> {
  readonly label: string
  readonly value: Value
  readonly set: (value: Value) => void
}

type Range = readonly [least: number, most: number, step?: number]

function Row({ label, control }: { label: string; control: (id: string) => VNode }): VNode {
  const id = useId()
  return (
    <div class="row">
      <label for={id}>{label}</label>
      {control(id)}
    </div>
  )
}

/** `shown` takes the place of the value, where the slider's own scale would mean nothing. */
export function Slider(props: InputProps<number> & { range: Range; shown?: string }): VNode {
  const { label, value, set, range, shown = String(value) } = props
  const [min, max, step = 1] = range
  const control = (id: string): VNode => (
    <>
      <input
        {...{ id, min, max, step, value }}
        type="range"
        aria-valuetext={shown}
        onInput={(event) => set(event.currentTarget.valueAsNumber)}
      />
      <span aria-hidden="true">{shown}</span>
    </>
  )
  return <Row label={label} control={control} />
}

export function Field(
  props: InputProps<string> & { type: 'text' | 'color'; placeholder?: string },
): VNode {
  const { label, set, type, ...input } = props
  return (
    <Row
      label={label}
      control={(id) => (
        <input
          id={id}
          type={type as 'text'}
          {...input}
          maxLength={60}
          onInput={(event) => set(event.currentTarget.value)}
        />
      )}
    />
  )
}

export function Choice<Value extends string>(
  props: InputProps<Value> & { options: readonly Value[]; title?: (option: Value) => string },
): VNode {
  const { label, value, set, options, title } = props
  const control = (id: string): VNode => (
    <select id={id} value={value} onChange={(event) => set(event.currentTarget.value as Value)}>
      {options.map((option) => (
        <option key={option} value={option}>
          {title?.(option) ?? option}
        </option>
      ))}
    </select>
  )
  return <Row label={label} control={control} />
}

/** Its children are the settings that apply while it is on. */
export function Switch(
  props: InputProps<boolean> & { hint?: string; children?: ComponentChildren },
): VNode {
  const { label, value, set, hint, children } = props
  return (
    <>
      <label class="check">
        <input type="checkbox" checked={value} onChange={() => set(!value)} />
        {label} {hint && <small>{hint}</small>}
      </label>
      {value && children && <fieldset aria-label={label}>{children}</fieldset>}
    </>
  )
}
