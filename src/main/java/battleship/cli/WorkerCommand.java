package battleship.cli;

import battleship.cli.flags.JobsFlag;
import battleship.cli.flags.NodeFlags;
import battleship.cluster.link.Endpoint;
import battleship.cluster.worker.WorkerNode;
import battleship.io.console.Console;
import battleship.program.sandbox.SandboxMode;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "worker",
        description = "Do the work of a grade or load command that was given --listen, until it ends.",
        footer = {
            "  battleship worker --join 127.0.0.1:7700 --keys keys    on the same machine",
            "  battleship worker --join 10.0.0.5:7700 --keys keys --listen 10.0.0.6:7701"
        })
final class WorkerCommand implements Subcommand {

    @Option(names = "--join", paramLabel = "HOST:PORT", required = true, description = "The coordinator's --listen.")
    private Endpoint coordinator = Endpoint.PRIVATE;

    @Mixin
    private NodeFlags node = new NodeFlags();

    @Option(
            names = "--sandbox",
            paramLabel = "MODE",
            description = "${COMPLETION-CANDIDATES} (default: auto, as the coordinator says).")
    private SandboxMode sandbox = SandboxMode.AUTO;

    @Mixin
    private JobsFlag jobs = new JobsFlag();

    @Override
    public int run(Console console) throws IOException, InterruptedException {
        new WorkerNode(
                        coordinator,
                        node.settings("worker", NodeFlags.LONG_SILENCE),
                        jobs.count,
                        sandbox,
                        console::printError)
                .serve();
        return ExitCode.ALL_WELL;
    }
}
