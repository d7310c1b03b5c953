import type { Color, ScreenVector } from '@rtskit/texttag'
import type { ComponentChildren, VNode } from 'preact'
import { useId } from 'preact/hooks'
import { longestText, type Range } from './choices'

interface InputProps<Value, Chosen = Value> {
  readonly label: string
  readonly value: Value
  readonly set: (value: Chosen) => void
}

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
          maxLength={longestText}
          onInput={(event) => set(event.currentTarget.value)}
        />
      )}
    />
  )
}

export function hexOf(color: Color): string {
  const digits = color.slice(0, 3).map((byte) => byte.toString(16).padStart(2, '0'))
  return `#${digits.join('')}`
}

export function ColorField({ label, value, set }: InputProps<Color, string>): VNode {
  return <Field type="color" label={label} value={hexOf(value)} set={set} />
}

export function Vector(props: InputProps<ScreenVector> & { range: Range }): VNode {
  const { label, value, range, set } = props
  return (
    <>
      {(['x', 'y'] as const).map((axis) => (
        <Slider
          key={axis}
          label={`${label}.${axis}`}
          range={range}
          value={value[axis]}
          set={(length) => set({ ...value, [axis]: length })}
        />
      ))}
    </>
  )
}

export function Choice<Value extends string>(
  props: InputProps<string, Value> & {
    options: readonly Value[]
    title?: (option: Value) => string
  },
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
