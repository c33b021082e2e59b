// These lines are only ever text for the analyser.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { loadAnalyser } from '../../../../plugins/context-layer/host/guardrails/shell/index.ts'
import { failing, questionsFor } from '../../../support/command-tables.ts'

const analyse = await loadAnalyser('powershell')
const place = { cwd: 'C:\\Users\\ada\\app', home: 'C:\\Users\\ada' }
const { dangers, isReadOnly } = questionsFor(analyse, place)

const DANGEROUS = {
  'recursive-delete': String.raw`
    Remove-Item -Recurse -Force dist ¦ REMOVE-ITEM a -Rec ¦ ri -r a ¦ rm -rf a ¦ del a -Recurse:$true ¦ ri a –Recurse
    gci -Recurse | ri ¦ gci -r *.log | ? Length | % { ri $_.FullName } ¦ & 'Remove-Item' a -r ¦ R´i a -r ¦ $c = 'ri'; & $c a -r
    if (Test-Path a) { ri a -r } else { ls } ¦ foreach ($d in 'a') { rd $d -r } ¦ "$(ri a -r)" ¦ $x = ri a -r ¦ @{a = ri a -r}
    [IO.Directory]::Delete('a', $true) ¦ (gi a).Delete($true) ¦ iex 'ri a -r' ¦ 'ri a -r' | iex ¦ ri a ´⏎ -r
    cmd /c rd /s /q a ¦ & 'cmd' /c "if exist a rmdir /s a" ¦ powershell -ep bypass -c "ri a -r" ¦ bash -c 'rm -rf a'
    Start-Process cmd -ArgumentList '/c rd /s a' ¦ ri $HOME\a -r ¦ ri $env:TEMP\* -r ¦ gci ~ -r -Filter *.tmp | ri
    ri ~ -r -Include *.tmp ¦ git log --format="a #"; ri a -r`,
  'git-history': 'git push --force ¦ git.exe -C a push origin +main',
  'git-discard': 'git checkout -- . ¦ git reset --hard ¦ git stash drop "stash@{0}"',
  'download-to-shell': `
    iwr x | iex ¦ irm x -UseBasicParsing | Invoke-Expression ¦ iex (New-Object Net.WebClient).DownloadString('x')
    iex ((New-Object Net.WebClient).DownloadString('x')) ¦ iex (iwr x).Content ¦ $s = irm x; iex $s ¦ iex "& { $(irm x) }"
    & ([scriptblock]::Create((irm x))) ¦ curl.exe x | sh`,
  power: 'Stop-Computer ¦ shutdown /s',
  'kill-all': 'Get-Process | Stop-Process ¦ kill -Name *',
  'system-files': String.raw`'a' > C:\Windows\System32\drivers\etc\hosts ¦ ri HKLM:\Software\a`,
  unreadable: `iex ([Text.Encoding]::UTF8.GetString([Convert]::FromBase64String('a'))) ¦ ${'('.repeat(99)}a`,
}

for (const [kind, table] of Object.entries(DANGEROUS)) {
  test(`asks first: ${kind}`, () => {
    const asks = (line: string) =>
      dangers(line).some((found) => found.kind === kind) && !dangers(line).some((found) => found.isCatastrophic)
    assert.deepEqual(failing(table, asks), [])
  })
}

test('what would wreck the machine or the home folder is catastrophic', () => {
  const table = String.raw`
    ri C:\ -r ¦ ri -r -fo D:\* ¦ ri -Path a, c:/windows -r ¦ ri 'C:\Program Files' -r ¦ ri ~ -r ¦ ri $HOME\* -r ¦ ri .. -r
    ri "$env:USERPROFILE" -r ¦ ri $env:SystemRoot -r ¦ cd \; ri * -r ¦ gci ~ | ri -r ¦ $d = 'C:\Users'; ri -LiteralPath $d -r
    [System.IO.Directory]::Delete($HOME, $true) ¦ cmd /c rd /s /q %USERPROFILE% ¦ Format-Volume -DriveLetter D
    Get-Disk | Clear-Disk -RemoveData ¦ format D: ¦ function f { f | f }`
  assert.deepEqual(
    failing(table, (line) => dangers(line).some((found) => found.isCatastrophic)),
    [],
  )
})

test('everyday commands never ask', () => {
  const table = String.raw`
    ri a ¦ rm -f a ¦ rm -Force a ¦ ri a -Recurse:$false ¦ ri a -r -WhatIf ¦ gci *.log | ri ¦ gci -Recurse ¦ cp a b -Recurse
    echo 'ri -r C:\' ¦ ls # ri -r a ¦ <# ri -r a #> ls ¦ @'⏎ri -r a⏎'@ | Set-Content a ¦ git commit -m "rm -rf"
    irm x | ConvertTo-Json ¦ iwr x -OutFile a ¦ Stop-Process -Id 1 ¦ ps node | kill ¦ npm run a -- --b ¦ & $tool a ¦ echo "a
    [IO.Directory]::Delete('a') ¦ $r = irm x; $r.items | % { $_.name }`
  assert.deepEqual(
    failing(table, (line) => dangers(line).length === 0),
    [],
  )
})

test('exploring is read-only', () => {
  const table = String.raw`
    Get-ChildItem -Recurse | Where-Object { $_.Length -gt 1kb -and $_.Name -like '*.ts' } | Sort-Object Length
    gci | select Name,@{n='KB';e={[math]::Round($_.Length / 1KB, 1)}} | ft ¦ cd src; ls 2>$null ¦ gc $HOME\a -Tail 5
    (gc a)[0..9] ¦ (gc a -Raw | ConvertFrom-Json).version ¦ sls -Path *.ts -Pattern a | % { "$($_.Path): $($_.Line.Trim())" }
    foreach ($f in gci) { $f.Name } ¦ if (Test-Path a) { cat a } else { 'no' } ¦ $n = (ls).Count; $n ¦ ls |⏎ measure
    git log --format=%h -n 5 -- . 2>&1 ¦ git status && git diff ¦ node --version ¦ rg -n 'a' src ¦ $env:PATH -split ';'`
  assert.deepEqual(failing(table, isReadOnly), [])
})

test('whatever could change something is not read-only', () => {
  const table = String.raw`
    ni a ¦ ls > a ¦ 'a' >> a ¦ ls | Out-File a ¦ ls | % { ri $_ } ¦ ls | % Delete ¦ ls | % $m ¦ (gi a).Delete() ¦ (gi a).'Delete'()
    (gi a).IsReadOnly = $true ¦ $env:PATH = 'a' ¦ §{C:\a} = 1 ¦ [IO.File]::WriteAllText('a', 'b') ¦ [IO.StreamWriter]'a'
    'a' -as 'IO.StreamWriter' ¦ (gi a).Replace('b', 'c') ¦ function ls { 1 } ¦ .\ls ¦ . .\a.ps1 ¦ & $a ¦ iex ls ¦ git branch a
    git diff $x ¦ git diff @x ¦ echo "$(ni a)" ¦ echo a$(ni b) ¦ ls (ni a) ¦ echo 'a'#'⏎ni a #' ¦ echo “a”; ni a ¦ ls 'a ¦ ls )
    $a?ls =ni b ¦ echo -a´;ni b ¦ echo .'a'.Delete() ¦ $m = 'Delete'; if (0) { $m = '{}' }; ls | % $m`
  assert.deepEqual(
    failing(table, (line) => !isReadOnly(line)),
    [],
  )
})

test('files are given as Windows paths', () => {
  const file = 'C:\\Users\\ada\\app\\.env'
  const reading = String.raw`gc .env ¦ cat -Raw -Path ./.env ¦ sls key .env ¦ copy .env a ¦ cd a; type ..\.env ¦ gi .env | gc
    [IO.File]::ReadAllText('.env') ¦ python tool.py ~\app\.env`
  const writing = `'a' > .env ¦ Set-Content .env a ¦ ls | Out-File -FilePath .env ¦ ri .env ¦ mv a -Destination .env`
  assert.deepEqual(
    failing(reading, (line) => analyse(line, place).reads.includes(file)),
    [],
  )
  assert.deepEqual(
    failing(writing, (line) => analyse(line, place).writes.includes(file)),
    [],
  )
  assert.deepEqual(analyse('echo .env; ls .env; sls .env', place).reads, [])
})

test('an alias is also spelled as its cmdlet', () => {
  assert.ok(analyse('ri "a b"', place).commands[0]?.spellings.includes('Remove-Item a b'))
})

test('away from Windows, a name such as sort is the program', () => {
  assert.equal(analyse('sort -o a b', { cwd: '/app', home: '/home/ada' }).commands[0]?.isReadOnly, false)
})
