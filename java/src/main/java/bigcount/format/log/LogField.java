package bigcount.format.log;

import bigcount.format.NamedFields;
import bigcount.value.Type;
import java.util.List;

/**
 * The names that mean the same in every kind of log. Each lists the meanings of the variables that
 * it may be taken from, the best first: those of a format string, of a W3C log and of Zeek.
 */
enum LogField {
  /** A client may be a host's name, so the first rows tell its type. */
  IP(
      Type.OPEN,
      "remote_addr client http_x_forwarded_for proxy_add_x_forwarded_for http_x_real_ip"
          + " http_cf_connecting_ip proxy_protocol_addr realip_remote_addr"
          + " #c-ip #client-ip @id.orig_h"),
  TIME(Type.TIME, "time_local time_iso8601 msec formatted_time #date #date-time #time @ts"),
  DAY(TIME.type, TIME.meanings, "day"),
  HOUR(TIME.type, TIME.meanings, NamedFields.HOUR_OF_DAY),
  METHOD(Type.TEXT, "request url_request proxied_request request_method #cs-method @method"),
  PATH(
      Type.TEXT,
      "request url_request proxied_request url_of_request request_uri uri_and_args #cs-uri-stem #cs-uri @uri"),
  PAGE(PATH.type, PATH.meanings + " uri", "page"),
  STATUS(Type.NUMBER, "status original_status #sc-status @status_code"),
  BYTES(Type.NUMBER, "body_bytes_sent bytes_sent #sc-bytes #bytes @response_body_len @resp_bytes"),
  DURATION(Type.NUMBER, "microseconds milliseconds request_time seconds_part seconds @duration"),
  REFERER(Type.TEXT, "http_referer #cs(referer) #cs(referrer) @referrer"),
  AGENT(Type.TEXT, "http_user_agent #cs(user-agent) @user_agent"),
  VHOST(
      Type.TEXT,
      "host http_host server_name url_request url_of_request #x-host-header #cs-host #cs(host) @server_name @host"),
  USER(Type.TEXT, "remote_user #cs-username @username");

  /** What the meanings of a W3C log's and of Zeek's columns start with. */
  static final String W3C = "#";

  static final String ZEEK = "@";

  final Type type;

  /** Those that the name implies. */
  final List<String> steps;

  final String meanings;

  LogField(Type type, String meanings, String... steps) {
    this.type = type;
    this.meanings = meanings;
    this.steps = List.of(steps);
  }

  /** Null if the name is none of them. */
  static LogField named(String name) {
    for (LogField field : values()) {
      if (field.name().equalsIgnoreCase(name.strip())) {
        return field;
      }
    }
    return name.equalsIgnoreCase("path:page") ? PAGE : null;
  }
}
