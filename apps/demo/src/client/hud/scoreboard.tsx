import type { VNode } from 'preact'
import type { HudProps } from './props'

/** The scoreboard's view as a table. */
export function Scoreboard({ match }: Pick<HudProps, 'match'>): VNode {
  const { title, columns, rows, ownRow } = match.hud.value.scores
  return (
    <table class="scores" aria-label={title}>
      <thead>
        <tr>
          <th scope="col" aria-label="Rank" />
          <th scope="col">Defender</th>
          {columns.map((column) => (
            <th key={column.key} scope="col">
              {column.title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, rank, name, nameColor, cells }) => (
          <tr key={id} aria-current={id === ownRow}>
            <td>{rank}</td>
            <th scope="row" style={{ color: nameColor ? `rgb(${nameColor.slice(0, 3)})` : '' }}>
              {name}
            </th>
            {columns.map(({ key }, i) => (
              <td key={key}>{cells[i]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}

/** The scoreboard over the battlefield, while its key is held. */
export function HeldScoreboard({ game, match }: HudProps): VNode | null {
  if (!game.scoresShown.value || game.isCovered.value) return null
  return (
    <div class="panel held-scores">
      <Scoreboard match={match} />
    </div>
  )
}
