import { defaultTextMapGetter, ROOT_CONTEXT, SpanKind, SpanStatusCode } from '@opentelemetry/api';
import { W3CTraceContextPropagator } from '@opentelemetry/core';
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { resourceFromAttributes } from '@opentelemetry/resources';
import { BatchSpanProcessor, TracerProvider } from '@opentelemetry/sdk-trace';
import { type Call, PRODUCT } from '@toolbus/contracts';

export interface Hop {
  /** For the next hop's span to hang from. */
  readonly traceparent: string;
  /** The code is that of the error, if it ended in one. */
  end(errorCode: number | undefined): void;
}

export interface Tracing {
  startHop(service: string, call: Call, traceparent: string | undefined, source: string | undefined): Hop;
  close(): Promise<void>;
}

const propagator = new W3CTraceContextPropagator();

/** Sends spans to an OTLP/HTTP collector. They hold names and outcomes, never payloads. */
export function startTracing(endpoint: string, replica: string): Tracing {
  const exporter = new OTLPTraceExporter({
    url: `${endpoint.replace(/\/$/, '')}/v1/traces`,
    timeoutMillis: 3000,
  });
  const processor = new BatchSpanProcessor({ exporter, scheduledDelayMillis: 1000 });
  const providers = new Map<string, TracerProvider>();

  function providerFor(service: string): TracerProvider {
    const resource = {
      'service.name': `toolbus-${service}`,
      'service.version': PRODUCT.version,
      'service.instance.id': replica,
    };
    const provider =
      providers.get(service) ??
      new TracerProvider({ resource: resourceFromAttributes(resource), spanProcessors: [processor] });
    providers.set(service, provider);
    return provider;
  }

  return {
    startHop(service, { method, target, caller, trace }, traceparent, source) {
      const name = method === 'resources/read' ? undefined : target?.slice(0, 200);
      const attributes = {
        'mcp.method.name': method.slice(0, 200),
        'user.id': caller.id,
        'toolbus.request_id': trace?.requestId,
        'toolbus.source': source,
      };
      const span = providerFor(service)
        .getTracer(PRODUCT.name)
        .startSpan(
          [attributes['mcp.method.name'], name].filter(Boolean).join(' '),
          { kind: SpanKind.SERVER, attributes },
          propagator.extract(ROOT_CONTEXT, { traceparent }, defaultTextMapGetter),
        );
      const { traceId, spanId, traceFlags } = span.spanContext();
      return {
        traceparent: `00-${traceId}-${spanId}-0${traceFlags & 1}`,
        end(errorCode) {
          if (errorCode !== undefined)
            span.setAttribute('error.type', String(errorCode)).setStatus({ code: SpanStatusCode.ERROR });
          span.end();
        },
      };
    },
    close: () => processor.shutdown().catch(() => {}),
  };
}
