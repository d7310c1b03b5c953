import { type Color, resolveStyle, type ScreenVector, type TextStyle } from '@rtskit/texttag'
import type { VNode } from 'preact'
import { bounce } from './bounce'
import { icons } from './icons'
import { Choice, Field, Slider, Switch } from './inputs'

const fonts = ['sans-serif', 'serif', 'monospace', 'Nunito', 'Cinzel']

interface StyleProps {
  readonly style: TextStyle
  readonly change: (changes: TextStyle) => void
}

function ColorField({ value, set }: { value: Color; set: (color: string) => void }): VNode {
  const digits = value.slice(0, 3).map((byte) => byte.toString(16).padStart(2, '0'))
  return <Field type="color" label="color" value={`#${digits.join('')}`} set={set} />
}

function Vector(props: {
  label: string
  value: ScreenVector
  most: number
  set: (value: ScreenVector) => void
}): VNode {
  const { label, value, most, set } = props
  return (
    <>
      <Slider
        label={`${label}.x`}
        range={[-most, most]}
        value={value.x}
        set={(x) => set({ ...value, x })}
      />
      <Slider
        label={`${label}.y`}
        range={[-most, most]}
        value={value.y}
        set={(y) => set({ ...value, y })}
      />
    </>
  )
}

/** Changes some of the fields of a part that can also be switched off. */
function partOf<Name extends 'shadow' | 'outline' | 'icon' | 'cone'>(
  { style, change }: StyleProps,
  name: Name,
): (fields: Partial<Exclude<TextStyle[Name], false>>) => void {
  return (fields) => change({ [name]: { ...(style[name] || {}), ...fields } })
}

export function LookForm(props: StyleProps): VNode {
  const { style, change } = props
  const { color, font, fontSize, fontWeight, markup, shadow, outline, icon } = resolveStyle(style)
  const setShadow = partOf(props, 'shadow')
  const setOutline = partOf(props, 'outline')
  const setIcon = partOf(props, 'icon')
  return (
    <section>
      <h2>Look</h2>
      <ColorField value={color} set={(color) => change({ color })} />
      <Choice label="font" options={fonts} value={font} set={(font) => change({ font })} />
      <Slider
        label="fontSize"
        range={[6, 64]}
        value={fontSize}
        set={(fontSize) => change({ fontSize })}
      />
      <Slider
        label="fontWeight"
        range={[100, 900, 100]}
        value={fontWeight}
        set={(fontWeight) => change({ fontWeight })}
      />
      <Switch
        label="markup"
        hint="reads |cAARRGGBB, |r and |n"
        value={markup}
        set={(markup) => change({ markup })}
      />
      <Switch label="shadow" value={!!shadow} set={(on) => change({ shadow: on && {} })}>
        {shadow && (
          <>
            <ColorField value={shadow.color} set={(color) => setShadow({ color })} />
            <Vector
              label="offset"
              most={8}
              value={shadow.offset}
              set={(offset) => setShadow({ offset })}
            />
            <Slider
              label="blur"
              range={[0, 16]}
              value={shadow.blur}
              set={(blur) => setShadow({ blur })}
            />
          </>
        )}
      </Switch>
      <Switch
        label="outline"
        value={!!outline}
        set={(on) => change({ outline: on && { width: 2 } })}
      >
        {outline && (
          <>
            <ColorField value={outline.color} set={(color) => setOutline({ color })} />
            <Slider
              label="width"
              range={[0.5, 8, 0.5]}
              value={outline.width}
              set={(width) => setOutline({ width })}
            />
          </>
        )}
      </Switch>
      <Switch label="icon" value={!!icon} set={(on) => change({ icon: on && { name: 'coin' } })}>
        {icon && (
          <>
            <Choice
              label="name"
              options={Object.keys(icons)}
              value={icon.name}
              set={(name) => setIcon({ name })}
            />
            <Choice
              label="side"
              options={['left', 'right']}
              value={icon.side}
              set={(side) => setIcon({ side })}
            />
            <Slider
              label="size"
              range={[6, 64]}
              value={icon.size}
              set={(size) => setIcon({ size })}
            />
          </>
        )}
      </Switch>
    </section>
  )
}

export function MotionForm(props: StyleProps): VNode {
  const { style, change } = props
  const { animation, lifetime, fadeStart, permanent, cone, ...vectors } = resolveStyle(style)
  const setCone = partOf(props, 'cone')
  return (
    <section>
      <h2>Motion</h2>
      <Choice
        label="animation"
        options={['steady', 'pop', 'your own']}
        value={typeof animation === 'string' ? animation : 'your own'}
        set={(name) => change({ animation: name === 'your own' ? bounce : name })}
      />
      <Slider
        label="lifetime"
        range={[200, 6000, 100]}
        value={lifetime}
        set={(lifetime) => change({ lifetime })}
      />
      <Slider
        label="fadeStart"
        range={[0, 6000, 50]}
        value={fadeStart}
        set={(fadeStart) => change({ fadeStart })}
      />
      {(['velocity', 'gravity', 'offset'] as const).map((name) => (
        <Vector
          key={name}
          label={name}
          most={200}
          value={vectors[name]}
          set={(vector) => change({ [name]: vector })}
        />
      ))}
      <Switch
        label="permanent"
        hint="stays until removed"
        value={permanent}
        set={(permanent) => change({ permanent })}
      />
      <Switch
        label="cone"
        hint="a random drift"
        value={!!cone}
        set={(on) => change({ cone: on && { halfAngle: 30 } })}
      >
        {cone && (
          <>
            <Slider
              label="halfAngle"
              range={[0, 180]}
              value={cone.halfAngle}
              set={(halfAngle) => setCone({ halfAngle })}
            />
            <Slider
              label="minSpeed"
              range={[0, 300]}
              value={cone.minSpeed}
              set={(minSpeed) => setCone({ minSpeed, maxSpeed: Math.max(minSpeed, cone.maxSpeed) })}
            />
            <Slider
              label="maxSpeed"
              range={[0, 300]}
              value={cone.maxSpeed}
              set={(maxSpeed) => setCone({ minSpeed: Math.min(maxSpeed, cone.minSpeed), maxSpeed })}
            />
          </>
        )}
      </Switch>
    </section>
  )
}
