package battleship.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class DetailBudgetTest {

    @Property(seed = "1")
    void keepsWithinItsRoomAndDropsLaterFailuresFirst(
            @ForAll @IntRange(min = 1, max = 60) int fitting,
            @ForAll @Size(max = 8) List<@IntRange(max = 19) Integer> authors) {
        DetailBudget budget = new DetailBudget(fitting * (100 + 32L));
        Map<DetailBudget.Slot, Integer> ranks = new HashMap<>();
        int failures = 0;

        for (int count : authors) {
            for (int rank = 0; rank < count; rank++) {
                ranks.merge(budget.put(detail(failures++), rank), rank, Math::min);
            }
        }

        assertThat(budget.details()).hasSize(Math.min(fitting, failures));
        int firstDropped = ranks.keySet().stream()
                .filter(slot -> slot.detail().isEmpty())
                .mapToInt(ranks::get)
                .min()
                .orElse(Integer.MAX_VALUE);
        assertThat(ranks)
                .allSatisfy((slot, rank) -> assertThat(slot.detail().isEmpty() || rank <= firstDropped)
                        .isTrue());
    }

    @Example
    void aFailureThatIsOneStudentsFirstStaysThoughItIsAnothersLast() {
        DetailBudget budget = new DetailBudget(2 * (100 + 32L));
        DetailBudget.Slot shared = budget.put(detail(0), 9);
        DetailBudget.Slot middle = budget.put(detail(1), 5);

        assertThat(budget.put(detail(0), 0)).isSameAs(shared);
        budget.put(detail(2), 1);

        assertThat(shared.detail()).isPresent();
        assertThat(middle.detail()).isEmpty();
    }

    private static FailureDetail detail(int number) {
        return new FailureDetail(new ScriptJson("%0100d".formatted(number)), null);
    }
}
