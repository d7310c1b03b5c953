import type { VNode } from 'preact'
import { type AnimationName, animations, namesOf, ranges } from './choices'
import { Choice, Slider, Switch, Vector } from './inputs'
import { settings } from './state'
import { change, changePart, shownStyle } from './style-changes'

function Animation(): VNode {
  // The stock styles give their animations by name.
  const ofPreset = shownStyle.value.animation as AnimationName
  const [first, second] = settings.value.changes.animation ?? [ofPreset, null]
  const names = namesOf(animations)
  return (
    <>
      <Choice
        label="animation"
        options={names}
        value={first}
        set={(name) => change({ animation: [name, second] })}
      />
      <Choice
        label="combine with"
        options={['nothing', ...names]}
        value={second ?? 'nothing'}
        set={(name) => change({ animation: [first, name === 'nothing' ? null : name] })}
      />
    </>
  )
}

/** What only a temporary label has. */
function Flight(): VNode {
  const { fadeStart, cone, ...vectors } = shownStyle.value
  return (
    <>
      <Slider
        label="fadeStart"
        range={ranges.fadeStart}
        value={fadeStart}
        set={(fadeStart) => change({ fadeStart })}
      />
      {(['velocity', 'gravity'] as const).map((name) => (
        <Vector
          key={name}
          label={name}
          range={ranges.motion}
          value={vectors[name]}
          set={(vector) => change({ [name]: vector })}
        />
      ))}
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
              range={ranges.halfAngle}
              value={cone.halfAngle}
              set={(halfAngle) => changePart('cone', { halfAngle })}
            />
            <Slider
              label="minSpeed"
              range={ranges.coneSpeed}
              value={cone.minSpeed}
              set={(minSpeed) =>
                changePart('cone', { minSpeed, maxSpeed: Math.max(minSpeed, cone.maxSpeed) })
              }
            />
            <Slider
              label="maxSpeed"
              range={ranges.coneSpeed}
              value={cone.maxSpeed}
              set={(maxSpeed) =>
                changePart('cone', { minSpeed: Math.min(maxSpeed, cone.minSpeed), maxSpeed })
              }
            />
          </>
        )}
      </Switch>
    </>
  )
}

export function MotionForm(): VNode {
  const { lifetime, permanent, offset } = shownStyle.value
  return (
    <section>
      <h2>Motion</h2>
      <Animation />
      <Slider
        label="lifetime"
        range={ranges.lifetime}
        value={lifetime}
        set={(lifetime) => change({ lifetime })}
      />
      <Vector
        label="offset"
        range={ranges.motion}
        value={offset}
        set={(offset) => change({ offset })}
      />
      <Switch
        label="permanent"
        hint="stays in place until removed"
        value={permanent}
        set={(permanent) => change({ permanent })}
      />
      {!permanent && <Flight />}
    </section>
  )
}
