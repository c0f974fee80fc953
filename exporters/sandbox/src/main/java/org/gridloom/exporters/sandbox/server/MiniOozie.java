package org.gridloom.exporters.sandbox.server;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.servlet.DispatcherType;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.security.Credentials;
import org.apache.oozie.action.ActionExecutor;
import org.apache.oozie.action.hadoop.CredentialsProperties;
import org.apache.oozie.action.hadoop.CredentialsProvider;
import org.apache.oozie.action.hadoop.CredentialsProviderFactory;
import org.apache.oozie.service.Services;
import org.apache.oozie.service.ShareLibService;
import org.apache.oozie.servlet.AuthFilter;
import org.apache.oozie.servlet.CallbackServlet;
import org.apache.oozie.servlet.HostnameFilter;
import org.apache.oozie.servlet.V1JobsServlet;
import org.apache.oozie.servlet.V2AdminServlet;
import org.apache.oozie.servlet.V2JobServlet;
import org.apache.oozie.servlet.VersionServlet;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.servlet.FilterHolder;
import org.eclipse.jetty.servlet.ServletContextHandler;

/** Oozie's services and REST API, with its database in memory. */
final class MiniOozie {
    private static final String SERVICE = "oozie.service.";
    private static final String SHARE_LIBRARY = "/share/lib";
    private static final List<String> EXECUTORS =
            List.of("decision.Decision", "hadoop.Java", "hadoop.Fs", "hadoop.Shell", "oozie.SubWorkflow");

    /** Oozie finds a job's log only in a rolling file with this appender name and layout. */
    private static final String LOGGING = """
            log4j.rootLogger=WARN,oozie
            log4j.logger.org.apache.oozie=INFO
            log4j.appender.oozie=org.apache.log4j.DailyRollingFileAppender
            log4j.appender.oozie.File=${oozie.log.dir}/oozie.log
            log4j.appender.oozie.DatePattern='.'yyyy-MM-dd-HH
            log4j.appender.oozie.layout=org.apache.log4j.PatternLayout
            log4j.appender.oozie.layout.ConversionPattern=%d{ISO8601} %5p %c{1}:%L - SERVER[${oozie.instance.id}] %m%n
            """;

    private final Path home;
    private final Configuration hadoop;
    private final MiniRealm realm;

    /** A launcher has no login for Oozie, so what admits its callback is that it knows this path. */
    private final String callback = "/callback/" + MiniRealm.secret();

    MiniOozie(Path home, Configuration hadoop, MiniRealm realm) {
        this.realm = realm;
        this.home = home;
        this.hadoop = hadoop;
    }

    /** Returns its URL. */
    String start(Path libraries) throws Exception {
        share("oozie", libraries, "oozie-sharelib-oozie-*.jar");
        Server http = new Server(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        ServerConnector connector = (ServerConnector) http.getConnectors()[0];
        // Launchers call back to Oozie, so its settings must know the port before it starts.
        connector.open();
        String url = "http://" + SandboxServer.LOOPBACK + ":" + connector.getLocalPort() + "/oozie";
        Path conf = home.resolve("conf");
        MiniHadoop.save(hadoop, conf.resolve("hadoop-conf/core-site.xml"));
        MiniHadoop.save(site(url, connector.getLocalPort()), conf.resolve("oozie-site.xml"));
        MiniHadoop.save(sparkLauncher(), conf.resolve("action-conf/spark.xml"));
        Files.writeString(conf.resolve("oozie-log4j.properties"), LOGGING);
        Map.of(
                        Services.OOZIE_HOME_DIR,
                        home.toString(),
                        "oozie.log.dir",
                        home.resolve("logs").toString(),
                        "oozie.instance.id",
                        "sandbox")
                .forEach(System::setProperty);
        // It becomes part of each job's id, in which an '@' has a meaning.
        System.setProperty("user.name", realm.user());
        new Services().init();
        dropHistoryTokens();
        serve(http);
        return url;
    }

    void installSpark(Path jars) throws IOException {
        share("spark", jars, "*.jar");
        Services.get().get(ShareLibService.class).updateShareLib();
    }

    /** With Kerberos, Oozie asks a job history server for a token before each action, and no setting stops that. */
    @SuppressWarnings("unchecked")
    private static void dropHistoryTokens() throws Exception {
        ((Map<String, Class<?>>) FieldUtils.readField(CredentialsProviderFactory.getInstance(), "providerCache", true))
                .put(CredentialsProviderFactory.JHS, NoToken.class);
    }

    /** Public, since Oozie makes it by reflection. */
    public static final class NoToken implements CredentialsProvider {
        @Override
        public void updateCredentials(
                Credentials tokens,
                Configuration action,
                CredentialsProperties properties,
                ActionExecutor.Context context) {}
    }

    /** The launcher books little of YARN's memory, so that drivers and executors fit; its heap has room for a driver. */
    private static Configuration sparkLauncher() {
        Configuration launcher = new Configuration(false);
        launcher.setInt("oozie.launcher.memory.mb", 128);
        launcher.set(
                "oozie.launcher.javaopts",
                Stream.of(
                                "sun.nio.ch",
                                "java.nio",
                                "java.lang",
                                "java.lang.invoke",
                                "java.util",
                                "java.net",
                                "sun.util.calendar")
                        .map(opened -> " --add-opens=java.base/" + opened + "=ALL-UNNAMED")
                        .collect(joining("", "-Xmx768m -XX:TieredStopAtLevel=1", "")));
        return launcher;
    }

    private void share(String action, Path folder, String pattern) throws IOException {
        FileSystem files = FileSystem.get(hadoop);
        try (DirectoryStream<Path> jars = Files.newDirectoryStream(folder, pattern)) {
            for (Path jar : jars) {
                try (OutputStream out = files.create(new org.apache.hadoop.fs.Path(
                        SHARE_LIBRARY + "/lib_20200101000000/" + action + "/" + jar.getFileName()))) {
                    Files.copy(jar, out);
                }
            }
        }
    }

    private Configuration site(String url, int port) {
        Configuration site = new Configuration(false);
        site.set("oozie.http.hostname", SandboxServer.LOOPBACK);
        site.setInt("oozie.http.port", port);
        site.set("oozie.base.url", url);
        site.set(SERVICE + "CallbackService.base.url", url + callback);
        site.set("oozie.authentication.type", "kerberos");
        site.set("oozie.authentication.kerberos.principal", "*");
        site.set("oozie.authentication.kerberos.keytab", realm.serverKeytab().toString());
        site.set(
                "oozie.authentication.signature.secret.file",
                realm.cookieSecret().toString());
        site.setBoolean(SERVICE + "HadoopAccessorService.kerberos.enabled", true);
        site.set(SERVICE + "HadoopAccessorService.kerberos.principal", realm.serverPrincipal());
        site.set(
                SERVICE + "HadoopAccessorService.keytab.file",
                realm.serverKeytab().toString());
        site.setBoolean(SERVICE + "JPAService.create.db.schema", true);
        site.set(SERVICE + "JPAService.jdbc.url", "jdbc:derby:memory:oozie;create=true");
        site.set(SERVICE + "WorkflowAppService.system.libpath", hadoop.get("fs.defaultFS") + SHARE_LIBRARY);
        site.set(
                SERVICE + "ActionService.executor.classes",
                EXECUTORS.stream()
                        .map(name -> "org.apache.oozie.action." + name + "ActionExecutor")
                        .collect(joining(",", "", "," + SmallSparkExecutor.class.getName())));
        // Oozie itself then reaches no cluster but this one, whatever a design names.
        site.set(
                SERVICE + "HadoopAccessorService.nameNode.whitelist",
                URI.create(hadoop.get("fs.defaultFS")).getAuthority());
        site.set(SERVICE + "HadoopAccessorService.jobTracker.whitelist", hadoop.get("yarn.resourcemanager.address"));
        // The defaults are minutes, which suit a cluster but not a person who is watching.
        site.setInt(SERVICE + "StatusTransitService.statusTransit.interval", 2);
        site.setInt(SERVICE + "ActionCheckerService.action.check.interval", 5);
        site.setInt(SERVICE + "ActionCheckerService.action.check.delay", 15);
        site.setInt(SERVICE + "coord.input.check.requeue.interval", 1000);
        // A fork otherwise holds one of Oozie's threads while it waits for others of them, and several at once can wait
        // for ever.
        site.setBoolean("oozie.workflow.parallel.fork.action.start", false);
        site.setInt("oozie.launcher.default.memory.mb", 512);
        site.setInt("oozie.launcher.default.max.attempts", 1);
        return site;
    }

    private void serve(Server http) throws Exception {
        ServletContextHandler context = new ServletContextHandler(http, "/oozie");
        context.addFilter(HostnameFilter.class, "/*", EnumSet.of(DispatcherType.REQUEST));
        FilterHolder authentication = new FilterHolder(new AuthFilter());
        Stream.of("/versions/*", "/v2/*")
                .forEach(path -> context.addFilter(authentication, path, EnumSet.of(DispatcherType.REQUEST)));
        Map.of(
                        "/versions",
                        VersionServlet.class,
                        callback,
                        CallbackServlet.class,
                        "/v2/admin/*",
                        V2AdminServlet.class,
                        "/v2/jobs",
                        V1JobsServlet.class,
                        "/v2/job/*",
                        V2JobServlet.class)
                .forEach((path, servlet) -> context.addServlet(servlet, path));
        http.start();
    }
}
