import { defineMessages } from '../../../kit/ui/locale.ts'
import { PAIRING_MS } from '../constants.ts'

const PAIRING_MINUTES = PAIRING_MS / 60_000

export const bridgeMessages = defineMessages(
  {
    pluginTitle: 'Phone and chat apps',
    pluginSummary: 'Drive your conversations from a paired phone, or from any OpenAI-compatible chat app.',
    setup: 'Connection setup',
    portBusy: (port: number) => `Port ${port} is in use. Close the program that has it, or pick another port below.`,
    devicesFault: (detail: string) => `No device can connect until this is fixed: ${detail}`,
    failures: { 'certificate-fault': (detail: string) => `The certificate cannot be used: ${detail}` },

    network: 'Who can connect',
    networks: { off: 'This computer only', https: 'Local network (HTTPS)', http: 'Local network (plain HTTP)' },
    address: 'Address',
    addressHint: 'The one that your phone can reach. It goes into the QR code.',
    plainHttp:
      'Nothing is encrypted: anyone on this network can read along and take over a paired device. Use it only on a network that you trust.',
    certificateWarning:
      'The phone will warn that the connection is not private, because this computer made its own certificate. Go on if the certificate shows this SHA-256 fingerprint:',

    pair: 'Pair a device',
    levelHints: {
      limited:
        'It can read, chat, answer questions and reject approvals. What it starts can only read the workspace. Approving takes a code from this screen.',
      trusted:
        'For your own phone. It can run commands and approve anything, so whoever holds it controls this computer.',
    },
    showCode: 'Show QR code',
    localOnly: 'A phone cannot reach this address yet. Allow the local network above, or set a public URL.',
    qrCode: 'QR code for pairing',
    scan: "Scan it with the phone's camera, or copy the link.",
    copyLink: 'Copy the link',
    orType: 'Or open this address and type the code:',
    worksOnce: `It works once, within ${PAIRING_MINUTES} minutes, while it is shown here.`,
    codeBlocked: 'Too many wrong codes were typed. The QR code still works.',
    offerEnded: 'That code has been used or has expired.',
    newCode: 'New code',

    devices: 'Paired devices',
    lastSeen: (when: string) => `Last seen ${when}`,
    neverUsed: 'Not used yet',
    hasControl: 'It can control this computer.',
    levelOf: (name: string) => `Level of ${name}`,
    revoke: 'Revoke',
    unlockedIn: (titles: string[]) => `Unlocked for now in: ${titles.join(', ')}`,
    lock: 'Lock again',

    codeRequest: 'Code for a limited device',
    wantsApproval: (name: string) => `${name} wants to approve this`,
    wantsUnlock: (name: string) => `${name} wants to be trusted for an hour`,
    inConversation: (title: string) => `In “${title}”`,
    approvalHint: 'Type the code on that device to let this one thing through.',
    unlockHint: 'With the code it can run commands there, which is control of this computer.',
    triesUsedUp: 'It typed too many wrong codes, and gets no new one until you dismiss this.',
    dismiss: 'Dismiss',

    defaults: 'New conversations',
    permissionHint: 'Forks start with this too.',
    asOnDesktop: 'As on the desktop',

    advanced: 'Port, tunnel, certificate and folders',
    fields: {
      workspace: { label: 'Workspace for chat apps', hint: 'A limited key can read it.' },
      approvalSeconds: {
        label: 'Seconds to approve',
        hint: "After this long, a chat app's turn is denied what it asked for.",
      },
      port: { label: 'Port', hint: 'The panel has a port of its own.' },
      publicUrl: { label: 'Public URL', hint: 'The address of your tunnel or reverse proxy.' },
      certificateFile: { label: 'Certificate file', hint: 'Your own certificate, as a PEM file.' },
      keyFile: { label: 'Key file', hint: 'Its private key, as a PEM file.' },
      roots: {
        label: 'Shared folders',
        hint: 'Phones can browse these besides the workspaces. Separate them with ";".',
      },
    },
  },
  {
    pluginTitle: '手机与聊天应用',
    pluginSummary: '在配对的手机上，或在任何 OpenAI 兼容的聊天应用里继续你的对话。',
    setup: '连接设置',
    portBusy: (port) => `端口 ${port} 已被占用。请关闭占用它的程序，或在下方换一个端口。`,
    devicesFault: (detail) => `修复此问题之前，所有设备都无法连接：${detail}`,
    failures: { 'certificate-fault': (detail) => `证书无法使用：${detail}` },

    network: '谁可以连接',
    networks: { off: '仅本机', https: '局域网（HTTPS）', http: '局域网（明文 HTTP）' },
    address: '地址',
    addressHint: '请选手机能访问到的地址，二维码会使用它。',
    plainHttp: '传输不加密：同一网络里的人可以看到内容，还能冒充已配对的设备。请只在可信的网络中使用。',
    certificateWarning:
      '证书由这台电脑自己签发，所以手机会提示“连接不是私密连接”。核对证书的 SHA-256 指纹与下面一致后即可继续：',

    pair: '配对设备',
    levelHints: {
      limited: '可以查看、聊天、回答提问和拒绝审批。它发起的任务只能读取工作区，批准操作需要本机屏幕上的验证码。',
      trusted: '适合你自己的手机。它可以运行命令、批准任何操作，拿到它就等于控制了这台电脑。',
    },
    showCode: '显示二维码',
    localOnly: '手机还访问不到这个地址。请在上方允许局域网连接，或设置公网地址。',
    qrCode: '配对二维码',
    scan: '用手机相机扫码，或复制链接。',
    copyLink: '复制链接',
    orType: '也可以打开此地址并输入配对码：',
    worksOnce: `仅可使用一次，${PAIRING_MINUTES} 分钟内有效，离开此页即失效。`,
    codeBlocked: '配对码输错次数过多。二维码仍然可用。',
    offerEnded: '该配对码已使用或已过期。',
    newCode: '重新生成',

    devices: '已配对的设备',
    lastSeen: (when) => `最近在线：${when}`,
    neverUsed: '尚未使用',
    hasControl: '它可以控制这台电脑。',
    levelOf: (name) => `${name} 的级别`,
    revoke: '撤销',
    unlockedIn: (titles) => `已临时解锁：${titles.join('、')}`,
    lock: '重新锁定',

    codeRequest: '受限设备的验证码',
    wantsApproval: (name) => `${name} 请求批准以下操作`,
    wantsUnlock: (name) => `${name} 请求获得一小时的信任`,
    inConversation: (title) => `对话：“${title}”`,
    approvalHint: '在该设备上输入验证码，仅放行这一次。',
    unlockHint: '输入验证码后，它可以在该对话中运行命令，也就是控制这台电脑。',
    triesUsedUp: '它输错的次数过多。关闭此提示后，它才能重新申请。',
    dismiss: '关闭',

    defaults: '新对话的默认设置',
    permissionHint: '分支出的对话也从此权限开始。',
    asOnDesktop: '与电脑端一致',

    advanced: '端口、隧道、证书和文件夹',
    fields: {
      workspace: { label: '聊天应用的工作区', hint: '受限密钥可以读取其中的文件。' },
      approvalSeconds: { label: '审批等待秒数', hint: '聊天应用发起的任务超过此时间无人批准，即自动拒绝。' },
      port: { label: '端口', hint: '手机面板使用独立的端口。' },
      publicUrl: { label: '公网地址', hint: '隧道或反向代理的地址。' },
      certificateFile: { label: '证书文件', hint: '你自己的证书，PEM 格式。' },
      keyFile: { label: '私钥文件', hint: '对应的私钥，PEM 格式。' },
      roots: { label: '共享文件夹', hint: '除工作区外，手机还能浏览这些文件夹。多个用“;”分隔。' },
    },
  },
)
