package battleship.report.html;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The details that fit on a page. When they are too many, the first failures of each author stay, since a student's
 * later ones mostly repeat them.
 */
final class DetailBudget {

    /** What JSON adds around a detail. */
    private static final int WRAPPING = 32;

    /** Where a detail is kept. It is empty once the detail has had to make room. */
    static final class Slot {

        private final long serial;
        private int rank;
        private @Nullable FailureDetail detail;

        private Slot(long serial, int rank) {
            this.serial = serial;
            this.rank = rank;
        }

        Optional<FailureDetail> detail() {
            return Optional.ofNullable(detail);
        }
    }

    private static final Slot EMPTY = new Slot(-1, 0);

    private final Map<FailureDetail, Slot> byDetail = new HashMap<>();
    private final NavigableSet<Slot> byRank =
            new TreeSet<>(Comparator.<Slot>comparingInt(slot -> slot.rank).thenComparingLong(slot -> slot.serial));
    private long room;
    private long made;

    DetailBudget(long bytes) {
        this.room = bytes;
    }

    /** Keeps the detail of a failure that has {@code rank} others before it by the same author. */
    Slot put(FailureDetail detail, int rank) {
        Slot slot = byDetail.get(detail);
        if (slot == null) {
            slot = new Slot(made++, rank);
            slot.detail = detail;
            byDetail.put(detail, slot);
            room -= sizeOf(detail);
        }
        byRank.remove(slot);
        slot.rank = Math.min(slot.rank, rank);
        byRank.add(slot);
        while (room < 0) {
            Slot last = Objects.requireNonNull(byRank.pollLast());
            FailureDetail dropped = last.detail().orElseThrow();
            byDetail.remove(dropped);
            room += sizeOf(dropped);
            last.detail = null;
        }
        return slot.detail == null ? EMPTY : slot;
    }

    /** The most wanted first. */
    List<FailureDetail> details() {
        return byRank.stream().flatMap(slot -> slot.detail().stream()).toList();
    }

    private static int sizeOf(FailureDetail detail) {
        return detail.text().bytes() + WRAPPING;
    }
}
