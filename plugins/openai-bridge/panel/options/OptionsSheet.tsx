import { FolderOpen } from 'lucide-react'
import { useCallback, type ReactElement } from 'react'
import { chatMessages } from '../../../../kit/chat/web/messages.ts'
import { modelKey, modelOfKey } from '../../../../kit/dsh/model-key.ts'
import { effortChoices, modelChoices } from '../../../../kit/dsh/model-select.ts'
import type { ModelConfig } from '../../../../kit/dsh/node/models.ts'
import type { Permission } from '../../../../kit/dsh/node/permissions.ts'
import { Button } from '../../../../kit/ui/Button.tsx'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { Notice } from '../../../../kit/ui/Notice.tsx'
import { SelectSetting } from '../../../../kit/ui/SelectSetting.tsx'
import { Switch } from '../../../../kit/ui/Switch.tsx'
import { useAction } from '../../../../kit/ui/use-action.ts'
import { useLoaded } from '../../../../kit/ui/use-loaded.ts'
import { useObservable } from '../../../../kit/ui/use-observable.ts'
import { choiceMessages, permissionChoices } from '../../choices.ts'
import type { ConversationOptions } from '../../protocol.ts'
import { panelMessages } from '../messages.ts'
import type { Panel, Screen } from '../panel.ts'
import { Problem } from '../Problem.tsx'
import { Sheet } from '../Sheet.tsx'
import { ContextMeter } from './ContextMeter.tsx'
import { ConversationActions } from './ConversationActions.tsx'
import { optionMessages } from './messages.ts'
import './options.css'

export function OptionsSheet({ panel, screen }: { panel: Panel; screen: Screen }): ReactElement {
  const t = useTexts(panelMessages)
  const { limitedHint } = useTexts(optionMessages)
  const { loading, retry } = useTexts(chatMessages)
  const { id: conversationId } = screen.conversation
  const { info, transcript } = useObservable(screen.conversation.snapshot) ?? {}
  useObservable(panel.overview)
  const load = useCallback(async () => {
    await panel.ensureExists(screen)
    return panel.call('options', { conversationId })
  }, [conversationId, panel, screen])
  const revision = [info?.isLoaded, info?.isPlanning, transcript?.length, transcript?.at(-1)?.outcome?.status].join()
  const { value: options, failure, isLoading, reload } = useLoaded(load, revision)
  const action = useAction()
  const change = (task: Promise<unknown>): void => action.run(() => task.then(reload))
  const compact = (): void => action.run(() => panel.call('compact', { conversationId }).then(panel.closeSheet))
  const isBusy = action.isBusy || isLoading
  const isLimited = panel.isLimitedIn(conversationId)
  const isPlanning = options?.live ? options.live.isPlanning : info?.isPlanning

  return (
    <Sheet label={t.options} onClose={panel.closeSheet}>
      {isLimited && (
        <Notice tone="info" action={{ label: t.unlock, run: () => panel.sheet.set({ kind: 'unlock' }) }}>
          {limitedHint}
        </Notice>
      )}
      <Problem failure={failure} action={{ label: retry, run: reload }} />
      <Problem failure={action.failure} />
      {!options && !failure && <p className="sk-pulse">{loading}</p>}
      {/* A second change must build on the first, so none is taken while one is on its way. */}
      <fieldset className="sk-choices" disabled={isBusy} aria-busy={isBusy}>
        {options && (
          <ModelSettings
            options={options}
            choose={(model) => change(panel.call('chooseModel', { conversationId, ...model }))}
          />
        )}
        {info?.permission && (
          <PermissionSetting
            permission={info.permission}
            isLimited={isLimited}
            choose={(permission) => change(panel.call('setPermission', { conversationId, permission }))}
          />
        )}
        {isPlanning !== undefined && (
          <label className="sk-setting">
            <div>{t.planMode}</div>
            <Switch
              label={t.planMode}
              on={isPlanning}
              onChange={(on) => change(panel.call('setPlanning', { conversationId, isPlanning: on }))}
            />
          </label>
        )}
      </fieldset>
      {options && !screen.newIn && (
        <ContextMeter
          use={options.live?.context}
          load={() => change(panel.call('load', { conversationId }))}
          compact={compact}
        />
      )}
      {info && !screen.newIn && (
        <ConversationActions panel={panel} conversationId={conversationId} title={info.title} />
      )}
      {info?.workspace && (
        <Button icon={FolderOpen} onClick={() => panel.sheet.set({ kind: 'files', path: info.workspace })}>
          {t.files}
        </Button>
      )}
    </Sheet>
  )
}

function ModelSettings({
  options,
  choose,
}: {
  options: ConversationOptions
  choose: (model: ModelConfig) => void
}): ReactElement {
  const names = useTexts(choiceMessages)
  const { model: current, models } = options
  const listed = models.find((model) => modelKey(model) === modelKey(current))
  const efforts = effortChoices(listed)
  return (
    <>
      <SelectSetting
        label={names.model}
        value={modelKey(current)}
        options={modelChoices(models)}
        onChange={(key) => choose(modelOfKey(key))}
      />
      {efforts.length > 0 && (
        <SelectSetting
          label={names.effort}
          value={current.reasoningEffort ?? listed?.defaultEffort ?? names.defaultEffort}
          options={efforts}
          onChange={(reasoningEffort) => choose({ provider: current.provider, model: current.model, reasoningEffort })}
        />
      )}
    </>
  )
}

interface PermissionSettingProps {
  permission: Permission
  isLimited: boolean
  choose: (permission: Exclude<Permission, 'full-access'>) => void
}

function PermissionSetting({ permission, isLimited, choose }: PermissionSettingProps): ReactElement {
  const names = useTexts(choiceMessages)
  const current =
    permission === 'full-access' ? [{ value: permission, label: names.permissions[permission], disabled: true }] : []
  return (
    <SelectSetting<Permission>
      label={names.permission}
      value={permission}
      options={[...permissionChoices(names), ...current]}
      disabled={isLimited}
      onChange={(chosen) => chosen !== 'full-access' && choose(chosen)}
    />
  )
}
