import { show } from '@rtskit/common/checks'
import { steps } from '../budget'
import type { ParseContext } from './parse-context'
import { findOrEnd } from './scan-text'
import { toNumber } from './values'

/** A name, its arguments, and what is in the braces after them. */
export interface Statement {
  readonly name: string
  readonly line: number
  readonly args: (string | number)[]
  body?: Statement[]
}

const maxNesting = 64
const maxStatements = 100_000

/**
 * A comma can end a statement or separate its arguments. After a comma, these words are arguments.
 */
const argumentWord = /^((top|bottom)?(left|right)?|center|justify\w+|inherits|withchildren)$/i

/** Splits an FDF file into statements, and returns the outermost ones. */
export function readStatements(text: string, context: ParseContext): Statement[] {
  // The groups are: a mark, a quoted string, its closing quote, and a word.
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
    context.spend(steps.item)
    const inStrings = /^stringlist$/i.test(block.name)
    if (mark === '/*') {
      const end = findOrEnd(text, '*/', token.lastIndex)
      if (end === text.length) context.note(line, 'a comment is never closed')
      line += context.countBreaks(text, token.lastIndex, end)
      token.lastIndex = end + 2
    } else if (mark === '{') {
      parents.push(block)
      if (parents.length > maxNesting) {
        context.fail(line, `blocks are nested more than ${maxNesting} deep`)
      }
      block = current ?? { name: '', line, args: [] }
      block.body = []
      current = undefined
    } else if (mark === '}') {
      if (block === root) context.note(line, 'a } closes nothing; ignored')
      block = parents.pop() ?? root
      current = undefined
    } else if (mark) {
      separated = true
      if (mark === '\n') line++
    } else if (string !== undefined || word) {
      const complete = inStrings && current?.args.length
      if (complete ? !separated || !word : !current && !word) {
        context.note(
          line,
          `${show(word ?? string)} is out of place; the rest of the line is ignored`,
        )
        token.lastIndex = findOrEnd(text, '\n', token.lastIndex)
      } else if (!word) {
        if (!closed) context.note(line, 'a quote is never closed')
        current?.args.push(string as string)
      } else if (
        current &&
        !inStrings &&
        (!separated || /^[-+.\d]/.test(word) || argumentWord.test(word))
      ) {
        current.args.push(toNumber(word) ?? word)
      } else {
        current = { name: word, line, args: [] }
        block.body?.push(current)
        context.spend(steps.record)
        context.checkLimit(line, ++count, maxStatements, 'statements')
      }
      separated = false
    }
  }
  if (block !== root) context.note(block.line, `${block.name} has no closing }`)
  return root.body as Statement[]
}
