import { show } from '@rtskit/common'
import { countBreaks, findOrEnd, type Reading } from './input'
import { toNumber } from './values'

/** A name, its arguments, and what is in the braces after them. */
export interface Statement {
  readonly name: string
  readonly line: number
  readonly args: (string | number)[]
  body?: Statement[]
}

const deepestNesting = 64
const mostStatements = 100_000

/** Commas also stand between arguments, so these words do not start a statement after one. */
const constant = /^((top|bottom)?(left|right)?|center|justify\w+|inherits|withchildren)$/i

export function readStatements(text: string, reading: Reading): Statement[] {
  const token = /[^\S\n]*(?:\/\/[^\n]*|(\/\*|[\n{},])|"([^"\r\n]*)("?)|([^\s{},"/]+|\/)|$)/y
  const root: Statement = { name: '', line: 0, args: [], body: [] }
  const parents: Statement[] = []
  let block = root
  let current: Statement | undefined
  let separated = true
  let line = 1
  let count = 0
  while (token.lastIndex < text.length) {
    const [, mark, string, closed, word] = token.exec(text) as RegExpExecArray
    const inStrings = /^stringlist$/i.test(block.name)
    if (mark === '/*') {
      const end = findOrEnd(text, '*/', token.lastIndex)
      if (end === text.length) reading.note(line, 'a comment is never closed')
      line += countBreaks(text, token.lastIndex, end)
      token.lastIndex = end + 2
    } else if (mark === '{') {
      if (parents.push(block) > deepestNesting) {
        reading.fail(line, `blocks are nested more than ${deepestNesting} deep`)
      }
      block = current ?? { name: '', line, args: [] }
      block.body = []
      current = undefined
    } else if (mark === '}') {
      if (block === root) reading.note(line, 'a } closes nothing; ignored')
      block = parents.pop() ?? root
      current = undefined
    } else if (mark) {
      separated = true
      if (mark === '\n') line++
    } else if (string !== undefined || word) {
      const complete = inStrings && current?.args.length
      if (complete ? !separated || !word : !current && !word) {
        reading.note(
          line,
          `${show(word ?? string)} is out of place; the rest of the line is ignored`,
        )
        token.lastIndex = findOrEnd(text, '\n', token.lastIndex)
      } else if (!word) {
        if (!closed) reading.note(line, 'a quote is never closed')
        current?.args.push(string as string)
      } else if (
        current &&
        !inStrings &&
        (!separated || /^[-+.\d]/.test(word) || constant.test(word))
      ) {
        current.args.push(toNumber(word) ?? word)
      } else {
        current = { name: word, line, args: [] }
        block.body?.push(current)
        reading.limit(line, ++count, mostStatements, 'statements')
      }
      separated = false
    }
  }
  if (block !== root) reading.note(block.line, `${block.name} has no closing }`)
  return root.body as Statement[]
}
