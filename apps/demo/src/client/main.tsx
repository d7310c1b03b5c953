import { startGame } from './start-game'
import { connectToWorker } from './worker-connection'

const seed = new URLSearchParams(location.search).get('seed')?.match(/^\d{1,9}$/)

startGame(document.body, connectToWorker(seed ? Number(seed[0]) : undefined), {
  extras: (
    <a href="online.html" target="_blank" rel="noopener">
      Play with friends
    </a>
  ),
})
