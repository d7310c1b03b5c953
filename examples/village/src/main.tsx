import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { Session } from './game/session'
import { App } from './view/app'

const session = new Session()
// A hidden page does no work. It catches up when it is shown again.
setInterval(() => document.hidden || session.update(), 100)

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App session={session} />
  </StrictMode>,
)
