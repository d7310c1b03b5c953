import { hashes } from '../hashes'

window.hashes = hashes
