import open from 'open'
import { CodedError, messageOf } from '../../../../kit/base/errors.ts'
import { report } from '../log.ts'

export async function openInDefaultBrowser(url: string): Promise<void> {
  try {
    const opener = await open(url)
    opener.on('error', report)
  } catch (cause) {
    throw new CodedError('not-opened', `The default browser could not be opened: ${messageOf(cause)}`, { cause })
  }
}
