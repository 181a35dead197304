<?xml version="1.0" encoding="utf-8"?>
<!-- What the game has learnt about this phone's GPU is untrue of the next phone's. -->
<data-extraction-rules>
    <cloud-backup>
        <exclude domain="file" path="gpu.save" />
        <exclude domain="file" path="gpu.previous" />
    </cloud-backup>
    <device-transfer>
        <exclude domain="file" path="gpu.save" />
        <exclude domain="file" path="gpu.previous" />
    </device-transfer>
</data-extraction-rules>
