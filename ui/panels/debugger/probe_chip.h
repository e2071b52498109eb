#pragma once

#include "ui/session/playback.h"
#include <QAbstractButton>

namespace hashwood {

/// The count of one class of probes at the cursor. A click goes to the next of them.
class ProbeChip : public QAbstractButton {
    Q_OBJECT

public:
    ProbeChip(Playback& playback, ProbeClass kind);

    std::uint64_t count() const;
    /// An outline cannot tell the two kinds of miss apart, so one chip then has both.
    bool isCountedByAnother() const {
        return kind_ == ProbeClass::Evicted && playback_.replay().hasGaps();
    }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {70, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const MarkList& marks() const { return playback_.replay().marks(kind_); }
    bool countsAllMisses() const {
        return kind_ == ProbeClass::NeverStored && playback_.replay().hasGaps();
    }
    void refresh();
    void step();

    Playback& playback_;
    ProbeClass kind_;
};

} // namespace hashwood
