// Clients that can drop a database, a volume or deployed infrastructure.
import type { Call, DangerRule } from '../call.ts'
import { dangerIf } from '../danger.ts'
import { tableOf } from '../tables.ts'
import { valuesOf } from '../word.ts'

const SQL =
  /(^|[;=\n]|^-[ce])[ \t]{0,40}(drop\s+(database|schema|table|keyspace)\b|truncate\s+\w|delete\s+from\s+[\w."`]+\s*(;|$))/i

/** Matches the arguments, one space apart. */
function when(pattern: RegExp): DangerRule {
  return ({ args }) => {
    const line = ` ${valuesOf(args).join(' ')} `
    return dangerIf(pattern.test(line) && !/ --dry-?run/.test(line), 'data-store')
  }
}

/** Matches each argument, and the standard input. */
function whenSent(pattern: RegExp): DangerRule {
  return ({ args, input }: Call) =>
    dangerIf(
      [...valuesOf(args), input.text ?? ''].some((text) => pattern.test(text)),
      'data-store',
    )
}

const removesVolumes = when(/ (volume (prune|rm|remove)|system (prune|reset)|down (\S+ ){0,8}(-v|--volumes)) /)

const removesNamespaces = when(/ delete (\S+ ){0,8}((ns|namespaces?|pvc?|persistentvolume\w*)[ /]|--all )/)

const whenInContainer: DangerRule = (call) =>
  valuesOf(call.args).includes('exec') ? (whenSent(SQL)(call) ?? when(/ (dropdb|flushall|flushdb) /i)(call)) : undefined

export const DATA_STORES = tableOf<DangerRule>({
  'psql mysql mariadb sqlite sqlcmd duckdb cqlsh clickhouse-client invoke-sqlcmd': whenSent(SQL),
  'mongo mongosh': whenSent(/\.(dropDatabase|drop)\(|\.deleteMany\(\{\s*\}\)/),
  'redis-cli valkey-cli': whenSent(/^flush(all|db)\b/im),
  dropdb: when(/./),
  mysqladmin: when(/ drop /),
  'docker podman docker-compose nerdctl': (call) => whenInContainer(call) ?? removesVolumes(call),
  'terraform tofu terragrunt pulumi cdk': when(/^ (-\S+ )*(destroy|apply (\S+ ){0,8}-destroy) /),
  kubectl: (call) => whenInContainer(call) ?? removesNamespaces(call),
  helm: when(/ (uninstall|delete) /),
  aws: when(/ s3 (rb|(rm|sync) (\S+ ){0,8}--(recursive|delete)) | delete-(db-instance|db-cluster|table|stack) /),
  'gcloud az gh': when(/ (projects|sql instances|group|repo) delete | storage rm (\S+ ){0,8}(-r|--recursive) /),
  gsutil: when(/ rm (\S+ ){0,8}-[rR] /),
  rclone: when(/^ (purge|delete) /),
  prisma: when(/ migrate reset | --force-reset | --accept-data-loss /),
  supabase: when(/ db reset /),
  dotnet: when(/ ef database drop /),
  python: when(/manage\.py (flush|reset_db) /),
  php: when(/artisan (migrate:(fresh|refresh|reset)|db:wipe) /),
  'rails rake': when(/ db:(drop|reset) /),
})
