import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import which from 'which'
import { CodedError } from '../../../../kit/base/errors.ts'
import { oneLine } from '../../../../kit/base/text.ts'
import { userPath } from '../../../../kit/store/user-path.ts'
import type { Recording, SpeechProvider } from './provider.ts'

/** Not "whisper", which is OpenAI's Python program and takes other arguments. */
const NAMES = ['whisper-cli', 'whisper-cpp']

export async function findWhisper(setting: string): Promise<string | undefined> {
  const candidates = setting === '' ? NAMES : [/[\\/]/.test(setting) ? userPath(setting) : setting]
  const found = await Promise.all(candidates.map((name) => which(name, { nothrow: true })))
  return found.find((path) => path !== null)
}

/** Undefined while the program or the model is missing. */
export async function localProvider(commandSetting: string, model: string): Promise<SpeechProvider | undefined> {
  const command = await findWhisper(commandSetting)
  if (!command || !existsSync(model)) return undefined
  return { ...systemVoices, transcribe: (recording, signal) => runWhisper(command, model, recording, signal) }
}

/** They belong to the page's browser, and need neither the program nor a model. */
export const systemVoices: Pick<SpeechProvider, 'speak'> = { speak: () => Promise.resolve({}) }

function runWhisper(
  command: string,
  model: string,
  { wav, language }: Recording,
  signal: AbortSignal,
): Promise<string> {
  // The audio goes through stdin, so not even a crash leaves a file. For that input whisper.cpp prints nothing
  // unless an output name is given; with no output format it writes nothing under that name.
  const input = ['--file', '-', '--output-file', 'unused']
  const args = ['--model', model, '--language', language || 'auto', '--no-timestamps', '--no-prints', ...input]
  return new Promise((resolve, reject) => {
    const child = execFile(command, args, { signal, windowsHide: true }, (error, stdout, stderr) => {
      // It exits with 0 after a bad argument or unreadable audio.
      const complaint = /^error: (.*)/m.exec(stderr)?.[1]
      if (!error && !complaint) return resolve(stdout)
      const cause = complaint ?? `it ended with ${error?.signal ?? error?.code}. ${stderr.slice(-200)}`
      reject(new CodedError('whisper-failed', oneLine(cause, 300)))
    })
    // A program that ends before it has read its input is reported above.
    child.stdin?.on('error', () => undefined).end(wav)
  })
}
