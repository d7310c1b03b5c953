import type { ReactNode } from 'react'
import type { Resource } from '../game/catalog'

const drawings: Record<Resource, ReactNode> = {
  wood: (
    <>
      <path d="M4 12 15 4a5 5 0 0 1 6 8l-11 8z" fill="#a5673a" />
      <circle cx="7" cy="16" r="5" fill="#f0c98d" stroke="#a5673a" />
      <circle cx="7" cy="16" r="2" fill="none" stroke="#c8935a" />
    </>
  ),
  stone: (
    <>
      <path d="m2 16 4-10 9-3 7 8-2 8-10 2z" fill="#7c8ba1" />
      <path d="m2 16 4-10 9-3 1 8-7 4z" fill="#b4c0d0" />
    </>
  ),
  grain: (
    <>
      <path d="M12 23V9" stroke="#b98316" strokeWidth="1.6" />
      <path
        d="M12 1q5 5 0 9-5-4 0-9M4 7q8 0 8 7-8 0-8-7m16 0q0 7-8 7 0-7 8-7M4 14q8 0 8 7-8 0-8-7m16 0q0 7-8 7 0-7 8-7"
        fill="#e8ae2b"
      />
    </>
  ),
}

/** The picture of a resource. */
export function Icon({ resource }: { resource: Resource }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" role="img" aria-label={resource}>
      {drawings[resource]}
    </svg>
  )
}
