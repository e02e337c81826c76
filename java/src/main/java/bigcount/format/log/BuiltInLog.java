package bigcount.format.log;

import bigcount.format.log.LogTemplate.Style;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * The logs that --log knows. Each is one or more format strings, of which no two fit the same line.
 * They are nginx's, with two additions:
 *
 * <ul>
 *   <li>{@code $kind} is a value that has a usual name; {@code ${name}} is a word that goes by a
 *       name of its own, and {@code ${name:kind}} is any other such value. {@link ServerVariables}
 *       has the kinds.
 *   <li>{@code ([$a]|)} is a part that may be left out, and {@code ("$a"|-)} one that may be a
 *       dash.
 * </ul>
 */
public enum BuiltInLog {
  COMBINED("common or combined log", Parts.COMBINED),
  INGRESS_NGINX(
      "ingress-nginx log",
      Parts.COMBINED
          + " ${request_length:number} $request_time [${proxy_upstream_name}]"
          + " [${proxy_alternative_upstream_name}] ${upstream_addr:LIST}"
          + " ${upstream_response_length:LIST} ${upstream_response_time:LIST}"
          + " ${upstream_status:LIST} ${req_id}"),
  TRAEFIK(
      "Traefik log",
      Parts.COMBINED
          + " ${request_count:number} (\"${router}\"|-) (\"${server_url}\"|-) ${:milliseconds}ms"),
  ALB(
      "AWS Application Load Balancer log",
      "${type} "
          + Parts.LOAD_BALANCER.replace("BACKEND", "target")
          + " ${target_group_arn} \"${trace_id}\" \"${domain_name}\" \"${chosen_cert_arn}\""
          + " ${matched_rule_priority:number} ${request_creation_time} \"${actions_executed}\""
          + " \"${redirect_url}\" \"${error_reason}\" \"${target_list}\""
          + " \"${target_status_code_list}\" \"${classification}\" \"${classification_reason}\""
          + " ${conn_trace_id}"),
  ELB("AWS Classic Load Balancer log", Parts.LOAD_BALANCER.replace("BACKEND", "backend")),
  S3(
      "Amazon S3 access log",
      "${bucket_owner} ${bucket} [$time_local] ${remote_ip:remote_addr} ${requester:user_word}"
          + " ${request_id} ${operation} ${key} (\"${request_uri:request}\"|-)"
          + " ${http_status:status} ${error_code} ${bytes_sent:body_bytes_sent}"
          + " ${object_size:number} ${total_time:milliseconds} ${turn_around_time:number}"
          + " (\"$http_referer\"|-) (\"${user_agent:http_user_agent}\"|-) ${version_id} ${host_id}"
          + " ${signature_version} ${cipher_suite} ${authentication_type} ${host_header:host}"
          + " ${tls_version} ${access_point_arn} ${acl_required}"),
  HAPROXY(
      "HAProxy log",
      Parts.HAPROXY_START
          + " ${TR:number}/${Tw:number}/${Tc:number}/${Tr:number}/$milliseconds $status"
          + " $bytes_sent ${request_cookie} ${response_cookie} "
          + Parts.HAPROXY_STATE
          + " ({${first_captures:text}} |)({${second_captures:text}} |)\"$proxied_request\"",
      Parts.HAPROXY_START
          + " ${Tw:number}/${Tc:number}/$milliseconds $bytes_sent "
          + Parts.HAPROXY_STATE),
  ENVOY("Envoy log", Parts.ENVOY_START + Parts.ENVOY_END.replace("FORWARDED", "$client")),
  ISTIO(
      "Envoy log of Istio",
      Parts.ENVOY_START
          + " ${response_code_details} ${connection_termination_details}"
          + " \"${upstream_transport_failure_reason}\""
          + Parts.ENVOY_END.replace("FORWARDED", "${x_forwarded_for}")
          + " ${upstream_cluster} ${upstream_local_address} ${downstream_local_address}"
          + " $client ${requested_server_name} ${route_name}"),
  SQUID(
      "Squid log",
      "$msec $milliseconds $remote_addr ${result_code}/$status $bytes_sent $request_method ${url:url_of_request} $user_word ${hierarchy_code}/${peer} ${content_type}"),
  SYSLOG("syslog", SyslogLine.PARTS),
  APPLICATION("application log", ApplicationLine.PARTS);

  /** What several format strings share. */
  private static final class Parts {
    /** It follows each of the common starts. */
    static final String COMBINED =
        " [$BRACKETED_TIME] \"$request\" $status $body_bytes_sent"
            + " \"$http_referer\" \"$http_user_agent\"";

    static final List<String> COMMON_STARTS =
        List.of(
            "$remote_addr - $remote_user",
            "$virtual_host $remote_addr - $remote_user",
            "$remote_addr $IDENTITY $user_word",
            "$remote_addr - $COLUMNS");

    static final String LOAD_BALANCER =
        "$time_iso8601 ${elb} ${client_ip:remote_addr}:${client_port:number} ${BACKEND}"
            + " ${request_processing_time:seconds_part} ${BACKEND_processing_time:seconds_part}"
            + " ${response_processing_time:seconds_part} ${elb_status_code:status}"
            + " ${BACKEND_status_code:number} ${received_bytes:number} ${sent_bytes:bytes_sent}"
            + " \"${request:url_request}\" \"${user_agent:http_user_agent}\""
            + " ${ssl_cipher} ${ssl_protocol}";
    static final String HAPROXY_START =
        "$remote_addr:${client_port:number} [$haproxy_time] ${frontend} ${backend}/${server}";
    static final String HAPROXY_STATE =
        "${termination_state} ${actconn:number}/${feconn:number}/${beconn:number}"
            + "/${srv_conn:number}/${retries:number} ${srv_queue:number}/${backend_queue:number}";
    static final String ENVOY_START = "[$time_iso8601] \"$request\" $status ${response_flags}";
    static final String ENVOY_END =
        " ${bytes_received:number} $body_bytes_sent $milliseconds ${upstream_service_time:number}"
            + " \"FORWARDED\" \"$http_user_agent\" \"${request_id}\" \"$host\" \"${upstream_host}\"";
  }

  public final String description;

  private final List<String> formats;

  /** Made when it is first needed, since most jobs need one at most. */
  private volatile LogGrammar grammar;

  BuiltInLog(String description, String... formats) {
    this.description = description;

    this.formats = List.of(formats);
  }

  /** What --log-format calls it. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Null if none has the label. */
  public static BuiltInLog named(String label) {
    for (BuiltInLog log : values()) {
      if (log.label().equalsIgnoreCase(label)) {
        return log;
      }
    }
    return null;
  }

  static List<String> labels() {
    return Arrays.stream(values()).map(BuiltInLog::label).toList();
  }

  /** Whether it is a server's. The format string of any other only names its variables. */
  public boolean hasRequests() {
    return this != SYSLOG && this != APPLICATION;
  }

  boolean isCommon() {
    return formats.get(0).startsWith(Parts.COMBINED);
  }

  LogGrammar grammar() {
    if (grammar == null) {
      Style style = new Style(true, this == COMBINED || this == INGRESS_NGINX, isCommon());
      List<LogTemplate> templates = new ArrayList<>();
      for (String start : isCommon() ? Parts.COMMON_STARTS : List.of("")) {
        for (String format : formats) {
          templates.add(LogFormatParser.parseBuiltIn(start + format, style));
        }
      }
      grammar = new LogGrammar(this, templates);
    }
    return grammar;
  }
}
