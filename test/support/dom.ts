// Import this first in a unit test that needs a page.
import { after } from 'node:test'
import { GlobalRegistrator } from '@happy-dom/global-registrator'

GlobalRegistrator.register({ url: 'http://localhost/' })
after(() => GlobalRegistrator.unregister())
